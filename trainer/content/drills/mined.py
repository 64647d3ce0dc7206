"""Positions from computer games, kept in a file by `miner` and served under any rules they fit."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path

from trainer.content.drills.dealer import points_in
from trainer.content.drills.seeds import drills_rule_of_five
from trainer.content.drills.stable_random import StableRandom
from trainer.content.themes import Theme
from trainer.engine.cards import VALUES, Card, Cards, Rank, in_order
from trainer.engine.melds import Meld, Melds
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules
from trainer.engine.rules.melds import RULE_OF_FIVE
from trainer.engine.rules.opening import needs_pure_meld
from trainer.files.problems import InputError
from trainer.files.validation import validate
from trainer.formats.positions import PositionModel, write_position

FILE = Path(__file__).with_name("mined.tsv")

# Within each, no rule tells one rank from another, unless there are sequences.
_ALIKE = (
    (Rank.KING, Rank.QUEEN, Rank.JACK, Rank.TEN, Rank.NINE, Rank.EIGHT),
    (Rank.SIX, Rank.FIVE, Rank.FOUR),
)
_COLOURS = (("s", "c"), ("h", "d"))


def table_of(rules: Rules) -> str:
    """Equal for two tables where the cards flow alike, so that one's positions suit the other."""
    marks = {
        "q": rules.sequences,
        "b": rules.black_threes_laid_out,
        "w": rules.wild_discard_barred,
        "p": rules.natural_pair_always,
        "m": rules.wild_melds == "allowed",
        # None was mined with these, and they would make nonsense of the hands or the scores.
        "x": rules.foot_size or rules.several_sets or rules.deals or rules.values != VALUES,
    }
    counts = (rules.packs, rules.seats, rules.sides, rules.hand_size, rules.draw)
    flags = "".join(mark for mark, applies in marks.items() if applies)
    return "-".join(map(str, (*counts, rules.canastas_to_go_out))) + flags


def line_of(theme: Theme, position: Position) -> str:
    written = {k: v for k, v in write_position(position).items() if k not in ("rules", "players")}
    return f"{theme}\t{table_of(position.rules)}\t{json.dumps(written, separators=(',', ':'))}"


@cache
def _lines() -> dict[tuple[str, str], list[str]]:
    """Unread until served, as a drill needs only one."""
    found: dict[tuple[str, str], list[str]] = {}
    for line in FILE.read_text(encoding="utf-8").splitlines():
        theme, table, written = line.split("\t")
        found.setdefault((theme, table), []).append(written)
    return found


def stored(theme: Theme, rules: Rules) -> list[str]:
    return _lines().get((theme, table_of(rules)), [])


def read(written: str, rules: Rules) -> Position | None:
    """None if it could not have come about under these rules."""
    try:
        found = validate(PositionModel, json.loads(written)).to_position(rules)
    except InputError:
        return None
    sides = ((found.ours, found.score), (found.theirs, found.their_score))
    for melds, score in sides:
        if score >= rules.target or (melds and not _could_have_opened(rules, melds, score)):
            return None
    return found


def _could_have_opened(rules: Rules, melds: Melds, score: int) -> bool:
    was_pure = any(not meld.wilds or meld.naturals >= RULE_OF_FIVE for meld in melds)
    if drills_rule_of_five(rules) and needs_pure_meld(rules) and not was_pure:
        return False
    return points_in(rules, melds) >= rules.minimum(score)


def position(theme: Theme, rules: Rules, rng: StableRandom) -> Position | None:
    """One of those stored, in other ranks or suits so that it is not recognised."""
    lines = stored(theme, rules)
    found = read(rng.pick(lines), rules) if lines else None
    return found and _with_cards(found, _disguise(rules, rng))


def _disguise(rules: Rules, rng: StableRandom) -> Callable[[Card], Card]:
    suits = {a: b for pair in _COLOURS for a, b in zip(pair, rng.shuffled(pair), strict=True)}
    alike = () if rules.sequences else _ALIKE
    ranks = {a: b for some in alike for a, b in zip(some, rng.shuffled(some), strict=True)}
    return lambda card: Card(ranks.get(card.rank, card.rank), suits.get(card.suit, ""))


def _with_cards(position: Position, swap: Callable[[Card], Card]) -> Position:
    def cards(old: Cards) -> Cards:
        return tuple(map(swap, old))

    def melds(old: Melds) -> Melds:
        return tuple(Meld.of(cards(meld.cards)) for meld in old)

    return replace(
        position,
        hand=in_order(cards(position.hand)),
        ours=melds(position.ours),
        theirs=melds(position.theirs),
        others=melds(position.others),
        pile=cards(position.pile),
        next_holds=in_order(cards(position.next_holds)),
        our_threes=cards(position.our_threes),
        their_threes=cards(position.their_threes),
    )
