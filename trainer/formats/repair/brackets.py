"""Repairs a value in [ ] or { }, where YAML takes every comma for the end of an entry."""

import re

from trainer.files import limits
from trainer.files.problems import InputError, quoted
from trainer.files.yaml_reader import TOO_DEEP
from trainer.formats.repair.keys import CARD_KEY
from trainer.formats.repair.quotes import STRAIGHT, TAG, in_quotes, uncurled, whole_characters

_PLAIN = r"(?>(?:[^\[\]{},:\#\n]|:(?![\s\[\]{},]|$)|(?<=\S)\#)+)"
_QUOTED_IN_A_LINE = r""""(?>(?:[^"\\\n]|\\[^\n])*)"|'(?>(?:[^'\n]|'')*)'"""
_TOKEN = re.compile(
    rf"""(?P<space>[ \t\n]+)|(?P<comment>(?<!\S)\#[^\n]*)|(?P<open>[\[{{])|(?P<close>[\]}}])|[,:]
    |(?P<prefix>&(?P<anchor>[\w-]+)(?![^\s,\]}}])|(?:\?[ ])?{TAG})
    |(?P<straight>(?:{STRAIGHT})(?=\s*+[,:\]}}\#])|{_QUOTED_IN_A_LINE})
    |(?P<curly>[“„”][^“”„\n]*+[”“]|‘[^‘\n]*?’)(?=\s*(?:[,:\]}}]|$))
    |(?P<plain>{_PLAIN}(?>(?:\n\s*+{_PLAIN})*))""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_FIGURE_AS_KEY = re.compile(r"\d{1,3}(?:,\d{3}){1,3}(?= *:)")
# In {hand: K, K, 2} or {score: 1,500}, what follows a comma and is no key is more of the value.
_MORE_OF_A_VALUE = re.compile(
    rf"""(?>(?:,(?! *+(?:{_FIGURE_AS_KEY.pattern}|["'“‘\#]|\w++:\S)) *+{_PLAIN}(?=[,}}]|$))+)""",
    re.MULTILINE,
)
_THOUSANDS = re.compile(rf"(?>(?:(?<=\d),\d{{3}}(?!\d)(?:{_PLAIN})?)+)")


class Brackets:
    """Raises `InputError` without a line. `done` is how far into the text it has come."""

    def __init__(self, key: str, anchors: set[str]) -> None:
        self._anchors = anchors
        # Each open bracket, with the key whose value it is.
        self._open: list[tuple[str, str]] = []
        self._key, self._last = key, ":"
        self.done = 0

    @property
    def depth(self) -> int:
        return len(self._open)

    def repair(self, text: str, start: int = 0) -> tuple[str, str]:
        """The repaired value, and the rest of the line after its last closing bracket."""
        out, self.done = [], start
        while token := _TOKEN.search(text, self.done):
            out.append(text[self.done : token.start()])
            self.done = token.end()
            end = self._end_of_plain(token, start) if token["plain"] else self.done
            whole = text[token.start() : end]
            out.append(self._repaired(token) if end == self.done else in_quotes(whole.strip()))
            self.done = end
            self._follow(token)
            if not self._open:
                break
        return "".join(out), _line_at(text, self.done, self.done)

    def _follow(self, token: re.Match[str]) -> None:
        if token["open"]:
            key = self._key if self._last == ":" else self._open[-1][1]
            self._open.append((token[0], key))
            if self.depth > limits.NESTING:
                raise InputError(TOO_DEEP)
        elif token["close"]:
            self._open.pop()
        elif token[0] == ":":
            self._key = self._last.strip(" \"'“”‘’")
        elif token["anchor"]:
            self._anchors.add(token["anchor"])
        if token.lastgroup not in ("space", "comment", "prefix"):
            self._last = token[0]

    def _end_of_plain(self, token: re.Match[str], start: int) -> int:
        text, end = token.string, token.end()
        if text[end : end + 1] != "," or "\n" in token[0] or token[0][1:] in self._anchors:
            return end
        bracket, key = self._open[-1]
        if bracket == "{" and self._last == ":":
            more = _MORE_OF_A_VALUE.match(text, end)
        elif bracket == "{":
            more = _FIGURE_AS_KEY.match(text, token.start())
        else:
            more = None if CARD_KEY.fullmatch(key) else _THOUSANDS.match(text, end)
            if more and token[0].isdigit() and ", " not in _line_at(text, end, start):
                raise InputError(
                    f"{quoted(token[0] + more[0])} could be one number or several. Put a space "
                    "after each comma between entries, or leave the comma out of the number."
                )
        return more.end() if more else end

    def _repaired(self, token: re.Match[str]) -> str:
        text = token[0]
        match token.lastgroup:
            case "space":
                return text.replace("\t", " ")
            case "straight":
                return whole_characters(text)
            case "curly":
                return in_quotes(uncurled(text))
            case "plain" if text[0] in "*!%@`" and text[1:].strip() not in self._anchors:
                first, line_end, rest = text.partition("\n")
                return f"{in_quotes(first.strip())} {line_end}{rest}"
        return text


def _line_at(text: str, at: int, start: int) -> str:
    """The line that `at` is in, from `start` at the earliest."""
    end = text.find("\n", at)
    return text[max(start, text.rfind("\n", start, at) + 1) : end if end >= 0 else None]
