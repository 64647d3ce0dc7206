"""What is wrong with some input, in words, with its file and line."""

from collections.abc import Iterable
from dataclasses import dataclass

_LONGEST_QUOTE = 40


@dataclass(frozen=True, slots=True)
class Problem:
    message: str
    file: str = ""
    line: int | None = None

    def __str__(self) -> str:
        place = ", ".join(filter(None, (self.file, f"line {self.line}" if self.line else "")))
        return f"{place}: {self.message}" if place else self.message


class InputError(Exception):
    """The only exception that a reader raises. Give it messages, problems or lists of them."""

    def __init__(self, *problems: str | Problem | Iterable[Problem]) -> None:
        found: list[Problem] = []
        for given in problems:
            if isinstance(given, str):
                found.append(Problem(given))
            elif isinstance(given, Problem):
                found.append(given)
            else:
                found.extend(given)
        super().__init__(*found)
        self.problems = tuple(found)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))

    def at(self, file: str, line: int | None = None) -> "InputError":
        """The same problems, with this file and line for those that have none."""
        return InputError(Problem(p.message, p.file or file, p.line or line) for p in self.problems)


def quoted(text: object) -> str:
    """Someone's own words for use in a message: short, printable and on one line."""
    shown = str(text)
    if len(shown) > _LONGEST_QUOTE:
        shown = shown[: _LONGEST_QUOTE - 1] + "…"
    return '"' + "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in shown) + '"'


def one_of(choices: Iterable[object]) -> str:
    """Such as "2, 3 or 4"."""
    *most, last = map(str, choices)
    return f"{', '.join(most)} or {last}" if most else last


def closest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is most likely a slip for."""
    from difflib import get_close_matches

    by_lower = {choice.lower(): choice for choice in choices}
    matches = get_close_matches(word.lower()[:100], by_lower, n=1, cutoff=0.65)
    return by_lower[matches[0]] if matches else None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """' Did you mean "hand"?', with a leading space to follow a sentence; or nothing."""
    match = closest(word, choices)
    return f' Did you mean "{match}"?' if match else ""


def suggest(word: str, choices: Iterable[str]) -> str:
    """Like `did_you_mean`, but lists the choices when none is close."""
    choices = list(choices)
    listed = f" Choose from {one_of(choices)}." if 0 < len(choices) <= 25 else ""
    return did_you_mean(word, choices) or listed
