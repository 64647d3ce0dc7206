"""What in a document was read one way, and could well have been meant another.

These go by what was typed, so they are there for a document that is refused too: they may be why.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain, dropwhile, islice

from trainer.engine.cards import points
from trainer.engine.melds import MeldKind
from trainer.engine.play import Group
from trainer.engine.rulebook import OPTIONS, Rulebooks, Rules
from trainer.engine.rules.melds import has_several_sets
from trainer.files import limits
from trainer.files.lines import key_of, lookup
from trainer.files.problems import InputError, Problem, quoted
from trainer.files.scalars import read_yes_no
from trainer.files.validation import validate
from trainer.formats.ambiguities import ambiguity, card_warnings
from trainer.formats.documents import Document
from trainer.formats.fields import one_or_many
from trainer.formats.positions import MELD_KEYS, TableModel, melds_under
from trainer.formats.repair.keys import GROUPS_KEY, PROSE_KEY
from trainer.notation.cards import (
    read_cards,
    read_groups,
    read_melds_apart,
    write_cards,
    write_group,
    write_groups,
)
from trainer.notation.groups import cut_into_melds
from trainer.wording.cards import counted, number, rank_plural, spoken

_HANDS = ("hands", "feet")
_THREES = ("threes", "ourthrees", "theirthrees")
_CARDS = ("hand", "hands", "pile", "discard", "holds", "nextholds", "cards", "answer", *_THREES)
# Under these, keys are the names of options and faults, and values are no cards.
_CONDITIONS = ("when", "unless", "sources")
_SPECIAL_BONUSES = ("acesorsevensbonus", "wildcanastaalljokersbonus", "wildcanastanojokerbonus")
# 555 is three fives, and more than anybody is left with.
_MOST_POINTS_HELD = 400
# Cutting a group up takes time as the cube of its length.
_LONGEST_GROUP = 40

_Path = tuple[str | int, ...]


def warnings_in(document: Document, rulebooks: Rulebooks | None = None) -> list[Problem]:
    """For a position, a side, a puzzle, a lesson or a rulebook. Some need its `rulebooks`."""
    found = (
        document.problem(message, *path)
        for path, key, value in _entries(document.data, ())
        for message in warnings_about(key, value, _rules_at(document, path, rulebooks))
    )
    return list(islice(chain(found, _lost_quotes(document)), limits.PROBLEMS))


def warnings_about(key: str, written: object, rules: Rules | None = None) -> list[str]:
    """For the value of one key, such as the text of a box on a page."""
    key = key_of(key)
    if key in _HANDS:
        return list(_hands_left(written, rules))
    text = _text(written)
    if GROUPS_KEY.fullmatch(key):
        joined = _second_sets(written, rules) if rules and key in MELD_KEYS else ()
        return [*card_warnings(text), *_groups(written), *joined]
    if key in _THREES and (counts := list(_threes(text))):
        return counts
    return list(card_warnings(text) if key in _CARDS else _option(key, text))


def rules_named(keys: Mapping[str, object], rulebooks: Rulebooks) -> Rules | None:
    """Those that a position's keys choose. None if they are refused, which is told elsewhere."""
    chosen = {key: value for key, value in keys.items() if key_of(key) in TableModel.model_fields}
    with suppress(InputError):
        return validate(TableModel, chosen).rules_from(rulebooks)
    return None


def _rules_at(document: Document, path: _Path, rulebooks: Rulebooks | None) -> Rules | None:
    """For a side's melds or hands. A lesson that names no rulebook is read under each learner's."""
    if rulebooks is None or key_of(str(path[-1])) not in (*MELD_KEYS, *_HANDS):
        return None
    if document.get("steps") and not document.get("rules"):
        return None
    inner = document.get("position") or document.get("side")
    table = {key: document.get(key) or lookup(inner, key) for key in TableModel.model_fields}
    rules = rules_named(table, rulebooks)
    options = document.get("options")
    return _switched(rules, options) if rules and options else rules


def _switched(rules: Rules, options: object) -> Rules | None:
    """By the yes-or-no options among a puzzle's own. No warning turns on any other."""
    switches = (name for name in OPTIONS if isinstance(getattr(rules, name), bool))
    given = {name: value for name in switches if (value := lookup(options, name)) is not None}
    with suppress(InputError):
        return rules.changed(**{name: read_yes_no(value) for name, value in given.items()})
    return None


def _second_sets(written: object, rules: Rules) -> Iterator[str]:
    with suppress(InputError):
        apart = read_melds_apart(written)
        if sum(meld.kind is MeldKind.WILD for meld in apart) > 1 and not has_several_sets(rules):
            yield "Under these rules a side has only one meld of wild cards, and here it has more."
        for meld in melds_under(rules, apart):
            if meld.rank and meld not in apart:
                sets = number(sum(one.rank is meld.rank for one in apart))
                yield (
                    f"The {sets} sets of {rank_plural(meld.rank)} were read as one, "
                    f"{write_cards(meld.cards)}. Under these rules a side has only one of a rank."
                )


def _entries(data: object, path: _Path) -> Iterator[tuple[_Path, str, object]]:
    if isinstance(data, Mapping):
        for key, value in data.items():
            if key_of(key) not in _CONDITIONS:
                yield (*path, key), key, value
                yield from _entries(value, (*path, key))
    elif isinstance(data, list):
        for at, item in enumerate(data):
            yield from _entries(item, (*path, at))


def _text(written: object) -> str:
    if isinstance(written, list):
        return ", ".join(map(_text, written))
    return written if isinstance(written, str) else ""


def _groups(written: object) -> Iterator[str]:
    with suppress(InputError):
        for group in read_groups(written):
            if len(group.cards) <= _LONGEST_GROUP and len(parts := _parts(group)) > 1:
                yield (
                    f"{quoted(write_group(group))} was read as one group. If you meant "
                    f"{number(len(parts))}, put commas between them: "
                    f"{', '.join(write_groups(parts))}."
                )


def _parts(group: Group) -> list[Group]:
    """What a group that is no meld would be with commas."""
    if not group.on:
        return list(map(Group, cut_into_melds(group.cards)))
    own, added = group.cards[:-1], Group(group.cards[-1:], group.on)
    if added.cards[0].is_wild and all(card.rank is not group.on[0].rank for card in own):
        return [*map(Group, cut_into_melds(own)), added]
    return []


def _hands_left(written: object, rules: Rules | None) -> Iterator[str]:
    for hand in one_or_many(written):
        yield from _hand_left(_text(hand), rules)
    if isinstance(written, str) and len(parts := re.split(r" *[,;/|\n] *", written.strip())) == 2:
        if " " in parts[0] + parts[1] or all(part.isdecimal() for part in parts):
            yield ambiguity(written, "one hand", "one for each partner", f"[{', '.join(parts)}]")
        if all(part.isdecimal() for part in parts):
            yield from _hands_left(parts, rules)


def _hand_left(text: str, rules: Rules | None) -> Iterator[str]:
    """What a partner is left with, which players often give in points."""
    yield from card_warnings(text)
    with suppress(InputError):
        cards = read_cards(text)
        if re.fullmatch(r"\d{1,2}[05]", text) and len(cards) > 1 and int(text) < _MOST_POINTS_HELD:
            worth = rules.points(cards) if rules else points(cards)
            yield (
                f"{quoted(text)} was read as cards: {spoken(cards)}, worth {worth}. "
                f"If you meant {text} points, write the cards that make them up."
            )


def _threes(text: str) -> Iterator[str]:
    """A figure here is a card, where it is more often how many."""
    if match := re.fullmatch(r"([2-6])(?: +(?:R3|red 3|red three))?", text, re.IGNORECASE):
        count = int(match[1])
        other = counted(count, "red three")
        yield ambiguity(text, spoken(read_cards(text)), other, " ".join(["R3"] * count))


def _option(key: str, text: str) -> Iterator[str]:
    if key == "maxwilds" and text.lower().rstrip(".") == "no":
        yield ambiguity(
            f"max_wilds: {text}", "no wild cards in a meld", "no limit on them", "no limit"
        )
    elif key in _SPECIAL_BONUSES and text == "0":
        read = "a canasta of that kind earning no bonus at all"
        yield ambiguity(text, read, "that it earns the usual bonus", "none")


def _lost_quotes(document: Document) -> Iterator[Problem]:
    """Curly quotes round a value are taken off, though round a question they may be part of it."""
    if not re.search("[“„‘]", document.text):
        return
    lines = list(dropwhile(lambda s: re.match(r"\s*(#|//|$)", s), document.text.split("\n")))
    for path, key, written in _entries(document.data, ()):
        for at, value in enumerate(one_or_many(written)):
            if not (isinstance(value, str) and _may_be_a_quotation(key, value)):
                continue
            line = document.line_of((*path, at))
            typed = "\n".join(lines[line - document.line :][:2])
            before = r"[\[,•–-]" if isinstance(written, list) else ":"
            if re.match(rf".*{before}\s*[“„‘]{re.escape(value[:20])}", typed):
                yield Problem(
                    f"The quotation marks round {quoted(value)} were taken off. If they are part "
                    'of the text, put straight quotes round them, as in "“Ready?”".',
                    document.file,
                    line,
                )


def _may_be_a_quotation(key: str, value: str) -> bool:
    """Not where a colon or a # is reason enough for the quotes."""
    if not PROSE_KEY.fullmatch(key) or re.search(": | #", value):
        return False
    return value.endswith(("?", "!")) or key_of(key) == "title"
