"""Mends a value in [ ] or { }, where YAML takes every comma for the end of an entry."""

import re

from trainer.files import limits
from trainer.files.problems import InputError, quoted
from trainer.files.repair.quotes import (
    ANCHOR,
    CARD_KEY,
    STRAIGHT,
    in_quotes,
    uncurled,
    whole_characters,
)

TOO_DEEP = f"Lists and keys are nested more than {limits.NESTING} deep here."

_PLAIN = r"(?:[^\[\]{},:\#]|:(?![\s\[\]{},]|$)|(?<=\S)\#)++"
_TOKEN = re.compile(
    rf"""(?P<space>[ \t]+)|(?P<comment>(?<!\S)\#.*)|(?P<open>[\[{{])|(?P<close>[\]}}])|[,:]
    |(?P<straight>{STRAIGHT})|(?P<curly>[“„”][^“”„]*+[”“]|‘[^‘]*?’)(?=\s*(?:[,:\]}}]|$))
    |(?P<plain>{_PLAIN})""",
    re.VERBOSE,
)
_FIGURE_AS_KEY = re.compile(r"\d{1,3}(?:,\d{3}){1,3}(?= *:)")
# In {hand: K, K, 2} or {score: 1,500}, what follows a comma and is no key is more of the value.
_MORE_OF_A_VALUE = re.compile(
    rf"""(?:,(?! *+(?:{_FIGURE_AS_KEY.pattern}|["'“‘\#]|\w++:\S)) *+{_PLAIN}(?=[,}}]|$))++"""
)
_THOUSANDS = re.compile(rf"(?:(?<=\d),\d{{3}}(?!\d)(?:{_PLAIN})?)++")


class Brackets:
    """Takes a line at a time, until `depth` is 0. Raises `InputError`, without a line."""

    def __init__(self, key: str, anchors: set[str]) -> None:
        self._anchors = anchors
        # Each open bracket, with the key whose value it is.
        self._open: list[tuple[str, str]] = []
        self._key, self._last = key, ":"

    @property
    def depth(self) -> int:
        return len(self._open)

    def mend(self, line: str) -> tuple[str, str]:
        """The mended part of a line, and whatever follows the last closing bracket."""
        out, done = [], 0
        spaced = ", " in line
        while token := _TOKEN.search(line, done):
            out.append(line[done : token.start()])
            done = self._end_of_plain(token, spaced) if token["plain"] else token.end()
            whole = line[token.start() : done]
            out.append(self._mended(token) if done == token.end() else in_quotes(whole.strip()))
            self._follow(token)
            if not self._open:
                break
        return "".join(out), line[done:]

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
        if not (token["space"] or token["comment"]):
            self._last = token[0]

    def _end_of_plain(self, token: re.Match[str], spaced: bool) -> int:
        line, end = token.string, token.end()
        if line[end : end + 1] != "," or token[0][0] == "&" or token[0][1:] in self._anchors:
            return end
        bracket, key = self._open[-1]
        if bracket == "{" and self._last == ":":
            more = _MORE_OF_A_VALUE.match(line, end)
        elif bracket == "{":
            more = _FIGURE_AS_KEY.match(line, token.start())
        else:
            more = None if CARD_KEY.fullmatch(key) else _THOUSANDS.match(line, end)
            if more and not spaced and token[0].isdigit():
                raise InputError(
                    f"{quoted(token[0] + more[0])} could be one number or several. Put a space "
                    "after each comma between entries, or leave the comma out of the number."
                )
        return more.end() if more else end

    def _mended(self, token: re.Match[str]) -> str:
        text = token[0]
        match token.lastgroup:
            case "space":
                return " " * len(text)
            case "straight":
                return whole_characters(text)
            case "curly":
                return in_quotes(uncurled(text))
            case "plain" if anchor := ANCHOR.match(text):
                self._anchors.add(anchor[1])
            case "plain" if text[0] in "*!%@`" and text[1:].strip() not in self._anchors:
                return in_quotes(text.strip()) + " "
        return text
