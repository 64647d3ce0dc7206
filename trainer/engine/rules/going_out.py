"""Whether a side may go out."""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.engine.cards import ACES_AND_SEVENS, Rank
from trainer.engine.faults import Fault, How, Rule
from trainer.engine.melds import CANASTA, MeldKind, Melds
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules
from trainer.engine.rules.melds import Shape
from trainer.engine.rules.stock import talon_spares_a_card


class Canastas(NamedTuple):
    """A count of canastas. Each kind is among the total, and the sambas among the naturals."""

    total: int = 0
    natural: int = 0
    sambas: int = 0
    mixed: int = 0
    wild: int = 0

    @property
    def of_named_kinds(self) -> int:
        """How many it takes to have so many of each kind."""
        return max(self.natural, self.sambas) + self.mixed + self.wild

    def less(self, made: "Canastas") -> "Canastas":
        if made is NO_CANASTA:
            return self
        return Canastas(*(max(0, mine - theirs) for mine, theirs in zip(self, made, strict=True)))


NO_CANASTA = Canastas()
MIXED = Canastas(1, mixed=1)
WILD = Canastas(1, wild=1)
NATURAL = Canastas(1, 1)
SAMBA = Canastas(1, 1, 1)


def canasta_of(rules: Rules, kind: MeldKind, shape: Shape) -> Canastas:
    if shape.size < CANASTA:
        return NO_CANASTA
    if kind is MeldKind.SEQUENCE:
        return SAMBA
    if kind is MeldKind.WILD:
        return NATURAL if rules.wild_melds == "opening-canasta" else WILD
    return MIXED if shape.wilds else NATURAL


def canastas_in(rules: Rules, melds: Melds) -> Canastas:
    each = (canasta_of(rules, meld.kind, Shape.of(meld)) for meld in melds if meld.is_canasta)
    return Canastas(*map(sum, zip(*each, strict=True)))


def canastas_needed(rules: Rules) -> Canastas:
    return Canastas(
        rules.canastas_to_go_out,
        rules.natural_canastas_to_go_out,
        rules.sambas_to_go_out,
        rules.mixed_canastas_to_go_out,
        rules.wild_canastas_to_go_out,
    )


def canastas_lacking(rules: Rules, melds: Melds) -> Canastas:
    return canastas_needed(rules).less(canastas_in(rules, melds))


def bars_going_out(rules: Rules, rank: Rank | None, shape: Shape) -> bool:
    """Whether this set must be finished before the side goes out. No rank means a wild meld."""
    if not rules.unfinished_melds_bar_going_out or not 0 < shape.size < CANASTA:
        return False
    return rank is None or rank is Rank.SEVEN or (rank in ACES_AND_SEVENS and not shape.wilds)


def melds_to_finish(rules: Rules, melds: Melds) -> Melds:
    """Those that keep the side from going out."""
    sets = (meld for meld in melds if meld.kind is not MeldKind.SEQUENCE)
    return tuple(meld for meld in sets if bars_going_out(rules, meld.rank, Shape.of(meld)))


def cards_to_keep(position: Position, *, laying: bool = True) -> int:
    """A lay-down that leaves fewer goes out: one card is to discard, and one to stay in with.

    A waiting foot stands in for both, and a talon may for the second. `laying` is false for the
    hand as it is, with no lay-down to come.
    """
    if position.foot_waiting:
        return 0
    spared = position.talon_due or (laying and talon_spares_a_card(position))
    return 2 if position.may_discard and not spared else 1


def going_out_faults(
    position: Position, lacking: Canastas, left: int, *, unfinished: bool = False
) -> Iterator[Fault]:
    """What stops a player from going out with `left` cards in hand before the discard.

    `unfinished` says that the side is left with a meld that `bars_going_out`.
    """
    rules = position.rules
    cannot = _cannot_go_out(position, lacking)
    if cannot:
        yield cannot
    if unfinished and not (cannot and cannot.option == "opener_keeps_two"):
        yield Fault(Rule.UNFINISHED_MELD, option="unfinished_melds_bar_going_out")
    if waits_for_partner(rules) and not position.partner_in_foot:
        yield Fault(Rule.PARTNER_NOT_IN_FOOT, option="partner_must_be_in_foot")
    if position.partner_says is False and rules.no_is_binding:
        option = "first_answer_is_no" if rules.first_answer_is_no else "asking_partner"
        yield Fault(Rule.PARTNER_SAID_NO, option=option)
    elif not cannot and not left and rules.must_discard:
        yield Fault(Rule.MUST_DISCARD, option="must_discard")
    elif not cannot and left and rules.last_discard_forbidden:
        yield Fault(Rule.CANNOT_GO_OUT, How.BY_OPTION, option="last_discard_forbidden")


def waits_for_partner(rules: Rules) -> bool:
    """Whether nobody goes out until every partner has played from the foot."""
    return rules.partner_must_be_in_foot and rules.has_partner and rules.foot_size > 0


def _cannot_go_out(position: Position, lacking: Canastas) -> Fault | None:
    rules = position.rules
    if rules.opener_keeps_two and (not position.opened or position.opened_this_turn):
        how = How.TALON if position.talon_due else How.OPENING
        return Fault(Rule.CANNOT_GO_OUT, how, option="opener_keeps_two")
    if lacking == NO_CANASTA:
        return None
    kinds = (
        (How.CANASTAS, "canastas_to_go_out"),
        (How.NATURAL, "natural_canastas_to_go_out"),
        (How.SAMBAS, "sambas_to_go_out"),
        (How.MIXED, "mixed_canastas_to_go_out"),
        (How.WILD, "wild_canastas_to_go_out"),
    )
    return next(
        Fault(Rule.CANNOT_GO_OUT, how, need - short, need, option)
        for (how, option), need, short in zip(kinds, canastas_needed(rules), lacking, strict=True)
        if short
    )
