"""Repairs keys, bullets and values outside brackets, keeping each on its line."""

import re
from itertools import accumulate, islice

from trainer.files.problems import InputError, Problem, closest, quoted
from trainer.formats.repair.brackets import Brackets
from trainer.formats.repair.keys import CARD_KEY, GROUPS_KEY, PART_KEYS, PROSE_KEY
from trainer.formats.repair.quotes import (
    ANCHOR,
    STRAIGHT,
    TAG,
    in_quotes,
    uncurled,
    whole_characters,
)

_BLANK = re.compile(r"\{[\w -]+(?::\w+)?\}\s*")
_BULLETS = re.compile(r" *(?:[-–—−‐‑•](?:[ \t]+|$))*")
_KEY = re.compile(
    rf"(?:{TAG} +)?"
    r"""("[^"]{0,100}"|'[^']{0,100}'|[“‘][^”’]{0,100}[”’]|[\w<+−-][\w ,.<−–‑-]{0,100}?)"""
    r"[ \t]*[:：](?:[ \t]+|$)"
)
_TIGHT_KEY = re.compile(r"([A-Za-z][A-Za-z_-]{0,40}):(?!//)")
_LIKE_A_KEY = re.compile(r"\s*(?:[\w-]+(?: [\w-]+)?:(?:\s|$)|[-–•]\s)")
_FLOW = re.compile(rf"(?:{TAG} +)?[\[{{]")
_TAGGED = re.compile(rf"{TAG} *")
_BLOCK = re.compile(r"[|>][-+1-9]{0,2}(?:\s+#.*|\s*)")
_CURLY = r"""[“„”][^“”„]*+[”“]|‘(?>(?:[^‘’]|’(?=\w|’| [^#\s]))*)’"""
_END = r"(?>(?:\s++#[^\n]*+)*)\s*+"
_QUOTED = re.compile(rf"(?:{STRAIGHT}){_END}", re.DOTALL)
_CURLY_QUOTED = re.compile(rf"({_CURLY}){_END}")
_COMMENT = re.compile(r"(?:^|(?<=[ \t]))#")
# A line with more # signs than this that were all text has no comment.
_MOST_MARKS = 100
_SYNTAX = re.compile(r"""^[*&!%@`|>,\]\[{}"'#]|^[-?:](?:\s|$)|:(?:\s|$)|\s#|\t""")
_BROKEN_PHRASE = re.compile(r"\b(?:on|onto|of) *\n|\n *(?:on|onto|of)\b", re.IGNORECASE)
_WORDS = re.compile(r"[^\W\d]{2}[,.:;]? [^\W\d]{2}")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _repaired_key(key: re.Match[str]) -> str:
    if key[1][0] in "“‘":
        return f"{in_quotes(key[1][1:-1])}: "
    is_valid = key.re is _KEY and not re.search("[\t：]", key.string[key.end(1) : key.end()])
    return key[0] if is_valid else f"{key[1]}: "


class LineRepair:
    def __init__(self, text: str, first_line: int) -> None:
        self.text = text
        self.lines = text.split("\n")
        self.starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self.first_line = first_line
        self.at = 0
        self.anchors = set[str]()
        self.aliases = set(re.findall(r"\*([\w-]+)", text)) if "&" in text else set()
        # The latest key, the column of the latest key or bullet, and whether it lacks its value.
        self.key = ""
        self.column = -1
        self.waiting = True
        # The keys that the latest line lies under, each with its column.
        self.above: list[tuple[int, str]] = []

    def repaired(self) -> str:
        while self.at < len(self.lines):
            if self.lines[self.at].lstrip()[:1] not in ("", "#"):
                self._entry()
            self.at += 1
        return "\n".join(self.lines)

    def _refusal(self, message: str, at: int | None = None) -> InputError:
        line = self.first_line + (self.at if at is None else at)
        return InputError(Problem(message, line=line))

    def _entry(self) -> None:
        line = self.lines[self.at]
        bullets = _BULLETS.match(line)
        assert bullets
        head, rest = bullets[0], line[bullets.end() :]
        if listed := bool(head.strip()):
            head = re.sub(r"\S", "-", head).replace("\t", " ")
            self.column = head.rindex("-")
            self._leave(head.index("-") + 1)
            self.key = self.above[-1][1] if self.above else ""
        expected = self.waiting and len(head) > self.column >= 0
        if key := self._key(rest, len(head), listed, expected):
            self.key, self.column = key[1], len(head)
            self._leave(self.column)
            self.above.append((self.column, self.key))
            head, rest = head + _repaired_key(key), rest[key.end() :]
        elif not (listed or expected or (self.column < 0 and _FLOW.match(rest))):
            raise self._refusal(
                f"{quoted(rest.strip())} needs a key and a colon before it, as in "
                '"hand: K K 5". If it carries on from the line above, indent it further.'
            )
        anchor = ANCHOR.match(rest)
        if anchor and (anchor[1] in self.aliases or not PROSE_KEY.fullmatch(self.key)):
            self.anchors.add(anchor[1])
            head, rest = head + anchor[0], rest[anchor.end() :]
        if tag := _TAGGED.match(rest):
            head, rest = head + tag[0], rest[tag.end() :]
        self.lines[self.at] = head + rest
        self._value(head, rest)

    def _leave(self, column: int) -> None:
        while self.above and self.above[-1][0] >= column:
            self.above.pop()

    def _key(self, rest: str, column: int, listed: bool, expected: bool) -> re.Match[str] | None:
        key = _KEY.match(rest)
        if (listed or expected) and PROSE_KEY.fullmatch(self.key):
            # Under "hint:", the colon of "Remember: it is frozen" is punctuation.
            return key if key and self._is_key_in_prose(key[1], column, listed) else None
        return key or (None if listed else _TIGHT_KEY.match(rest))

    def _is_key_in_prose(self, key: str, column: int, listed: bool) -> bool:
        if key.count(" ") > 1:
            return False
        if not (listed and key[0].isupper()):
            return True
        below = self.lines[self.at + 1] if self.at + 1 < len(self.lines) else ""
        has_sibling = _indent(below) >= column and _KEY.match(below.lstrip())
        return bool(has_sibling or closest(key, PART_KEYS))

    def _value(self, head: str, value: str) -> None:
        is_text = value[:1] == "#" and value[1:2].strip() and PROSE_KEY.fullmatch(self.key)
        self.waiting = value.strip()[:1] in ("", "#") and not is_text
        is_blank = _BLANK.fullmatch(value) and PROSE_KEY.fullmatch(self.key)
        if self.waiting or (value[0] in "[{" and not is_blank and self._flow(head, value)):
            return
        end = self._end_of_value()
        if not _BLOCK.fullmatch(value):
            self._scalar(head, [value, *self.lines[self.at + 1 : end]])
        self.at = end - 1

    def _end_of_value(self) -> int:
        end = self.at + 1
        for at in range(end, len(self.lines)):
            if self.lines[at].strip():
                if _indent(self.lines[at]) <= self.column:
                    break
                end = at + 1
        return end

    def _scalar(self, head: str, lines: list[str]) -> None:
        whole = "\n".join(lines)
        if whole[0] in "\"'" and _QUOTED.fullmatch(whole):
            self.lines[self.at] = head + whole_characters(lines[0])
            return
        if curly := _CURLY_QUOTED.fullmatch(whole):
            text = _folded(uncurled(curly[1]).split("\n"))
        else:
            kept = self._without_comments(lines)
            # A line to each group, without the dashes of a list.
            is_list = GROUPS_KEY.fullmatch(self.key) or self.key.lower() in ("hands", "feet")
            by_lines = is_list and not _BROKEN_PHRASE.search("\n".join(kept))
            text = "\n".join(map(str.strip, kept)).strip() if by_lines else _folded(kept)
            is_alias = text[:1] == "*" and text[1:] in self.anchors
            is_plain = whole.startswith("\n".join(kept).rstrip()) and not _SYNTAX.search(text)
            if is_alias or (is_plain and text == _folded(kept)):
                return
        blanks = [""] * (len(lines) - 1)
        self.lines[self.at : self.at + len(lines)] = [head + in_quotes(text), *blanks]

    def _without_comments(self, lines: list[str]) -> list[str]:
        kept = [self._without_comment(lines[0], self.at)]
        for at, line in enumerate(lines[1:], self.at + 1):
            if _LIKE_A_KEY.match(line) and not self._carries_on(kept[-1], at):
                raise self._refusal(
                    "This line is indented further than the one above, so it reads as more of "
                    "that value. Line it up, or put the whole value in quotes.",
                    at,
                )
            if not re.match(r"\s*#(?!\d)", line):
                kept.append(self._without_comment(line, at))
        return kept

    def _carries_on(self, before: str, at: int) -> bool:
        """A dash that the wrapping of a long sentence has left at the start of a line."""
        is_long = len(before) > 60 or len(self.lines[at - 1]) > 80
        return is_long and self.lines[at].lstrip()[0] in "-–"

    def _without_comment(self, line: str, at: int) -> str:
        if "#" not in line:
            return line
        for mark in islice(_COMMENT.finditer(line), _MOST_MARKS):
            before, after = line[: mark.start()], line[mark.end() :]
            numbered = after[:1].isdigit() and before[-2:-1].isalpha()
            is_prose = PROSE_KEY.fullmatch(self.key) or (
                not CARD_KEY.fullmatch(self.key) and (numbered or _WORDS.search(before[:200]))
            )
            set_apart = before.endswith(("  ", "\t")) and not after[:1].isdigit()
            if set_apart or not is_prose:
                return before
            if not re.match(r"\S| \d", after):
                raise self._refusal(
                    f'The # after {quoted(before.strip())} would cut the text short. Put "quotes" '
                    "round the whole text, or two spaces before the # if it starts a comment.",
                    at,
                )
        return line

    def _flow(self, head: str, value: str) -> bool:
        """Repairs a value in brackets. False if it is text that only starts with one."""
        start = self.starts[self.at + 1] - 1 - len(value)
        brackets = Brackets(self.key, self.anchors)
        try:
            inside, after = brackets.repair(self.text, start)
        except InputError as error:
            at = self.text.count("\n", 0, brackets.done)
            raise self._refusal(str(error), at) from None
        if brackets.depth:
            raise self._refusal(f"The {value[0]} on this line is never closed.")
        closed_at = self.at + inside.count("\n")
        if after.strip()[:1] in ("", "#"):
            self.lines[self.at : closed_at + 1] = (head + inside + after).split("\n")
            self.at = closed_at
            return True
        if closed_at > self.at or self.column < 0:
            raise self._refusal("There is more on this line after the closing bracket.", closed_at)
        return False


def _folded(lines: list[str]) -> str:
    """As YAML folds them: a line end is a space, and an empty line is a line end."""
    text = "\n".join(line.strip() for line in lines).strip()
    return re.sub(r"\n(\n*)", lambda ends: ends[1] or " ", text)
