"""What a puzzle's words rely on, beyond its answer: tables that differ in it aren't offered it."""

from collections.abc import Hashable, Iterable, Iterator

from trainer.content.exercise import Kind
from trainer.content.facts import fact
from trainer.content.kinds import Task
from trainer.content.kinds.goals import PLANS
from trainer.content.kinds.play import GivenPlayTask
from trainer.content.themes import Theme
from trainer.engine.cards import Card, Rank
from trainer.engine.position import Position, Stage
from trainer.engine.rulebook import Rules
from trainer.engine.rules.pile import is_freezing, pick_up

# Words that rely on the first are made untrue by the others, which an author may never have met.
_GOES_WITH = {
    "target": ("deals",),
    "minimums": ("deals",),
    "minimum_below_zero": ("deals",),
    "top_card_counts": ("pair_counts",),
    "must_discard": ("last_discard_forbidden",),
    "canastas_to_go_out": ("mixed_canastas_to_go_out", "wild_canastas_to_go_out"),
    "special_hands": ("special_hand_list",),
}
_OF_THEME = {
    Theme.FROZEN_PILE: "pile_freezes",
    Theme.FOOT: "has_foot",
    Theme.GOING_OUT: "has_foot",
    Theme.SPECIAL_HANDS: "special_hands",
}


def assumptions(home: Task, theme: Theme, named: Iterable[str], rules: Rules) -> list[Hashable]:
    """How `rules` stand on what the author `named`, and on what the puzzle plainly relies on."""
    facts = [one for name in named for one in (name, *_GOES_WITH.get(name, ()))]
    if theme in _OF_THEME:
        facts.append(_OF_THEME[theme])
    if home.exercise.goal in PLANS:
        facts += ["packs", "draw", "has_foot"]
    if _turns_on_the_foot(home):
        facts.append("has_foot")
    of_the_cards = _of_position(home.scene, rules) if home.scene else ()
    return [*(fact(rules, name) for name in facts), *of_the_cards]


def _turns_on_the_foot(home: Task) -> bool:
    """With a foot to come, an empty hand ends nothing, and most advice is different."""
    exercise, written = home.exercise, home.exercise.position
    if exercise.kind in (Kind.JUDGEMENT, Kind.DECISION) or (exercise.side and exercise.side.feet):
        return True
    if written and (written.foot is not None or written.next_foot is not None):
        return True
    played = home.verdict if isinstance(home, GivenPlayTask) else None
    return played is not None and played.legal and not played.after.hand


def _of_position(position: Position, rules: Rules) -> Iterator[Hashable]:
    ranks, pile = {card.rank for card in position.hand + position.pile}, position.pile
    with_partner = position.partner_says is not None or position.melded is False
    yield not position.opened and rules.minimum(position.score, position.deal)
    yield position.deal > 1 and bool(rules.deals)
    yield with_partner and rules.has_partner
    yield bool(ranks & {Rank.RED_THREE, Rank.BLACK_THREE}) and rules.black_threes_laid_out
    yield Rank.RED_THREE in ranks and rules.red_threes_laid_out
    yield any(map(is_freezing, pile)) and rules.pile_freezes
    if position.stage is Stage.DRAW and pile:
        # Whether a pile of this size can be taken, whatever lies on top.
        yield Position(rules, (), pile=(*pile[:-1], Card(Rank.KING))).pile_blocked
        yield pick_up(rules, pile).left
