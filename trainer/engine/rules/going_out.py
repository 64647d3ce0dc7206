"""Whether a side may go out."""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.engine.faults import Fault, How, Rule
from trainer.engine.melds import CANASTA, MeldKind, Melds
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules
from trainer.engine.rules.melds import Shape


class Canastas(NamedTuple):
    """A count of canastas. The naturals and sambas are among the total."""

    total: int = 0
    natural: int = 0
    sambas: int = 0

    def less(self, made: "Canastas") -> "Canastas":
        if made is NO_CANASTA:
            return self
        return Canastas(*(max(0, mine - theirs) for mine, theirs in zip(self, made, strict=True)))


NO_CANASTA = Canastas()
MIXED = Canastas(1)
NATURAL = Canastas(1, 1)
SAMBA = Canastas(1, 1, 1)


def canasta_of(rules: Rules, kind: MeldKind, shape: Shape) -> Canastas:
    if shape.size < CANASTA:
        return NO_CANASTA
    if kind is MeldKind.SEQUENCE:
        return SAMBA
    if kind is MeldKind.WILD:
        return NATURAL if rules.wild_melds == "opening-canasta" else MIXED
    return MIXED if shape.wilds else NATURAL


def canastas_in(rules: Rules, melds: Melds) -> Canastas:
    each = (canasta_of(rules, meld.kind, Shape.of(meld)) for meld in melds if meld.is_canasta)
    return Canastas(*map(sum, zip(*each, strict=True)))


def canastas_needed(rules: Rules) -> Canastas:
    return Canastas(
        rules.canastas_to_go_out, rules.natural_canastas_to_go_out, rules.sambas_to_go_out
    )


def canastas_lacking(rules: Rules, melds: Melds) -> Canastas:
    return canastas_needed(rules).less(canastas_in(rules, melds))


def cards_to_keep(position: Position) -> int:
    """A lay-down that leaves fewer goes out: one card is to discard, and one to stay in with."""
    return 2 if position.may_discard else 1


def going_out_faults(position: Position, lacking: Canastas, left: int) -> Iterator[Fault]:
    """What stops a player from going out with `left` cards in hand before the discard."""
    rules = position.rules
    cannot = _cannot_go_out(position, lacking)
    if cannot:
        yield cannot
    if position.partner_says is False and rules.no_is_binding:
        option = "first_answer_is_no" if rules.first_answer_is_no else "asking_partner"
        yield Fault(Rule.PARTNER_SAID_NO, option=option)
    elif not cannot and not left and rules.must_discard:
        yield Fault(Rule.MUST_DISCARD, option="must_discard")


def _cannot_go_out(position: Position, lacking: Canastas) -> Fault | None:
    rules = position.rules
    if rules.opener_keeps_two and (not position.opened or position.opened_this_turn):
        return Fault(Rule.CANNOT_GO_OUT, How.OPENING, option="opener_keeps_two")
    if lacking == NO_CANASTA:
        return None
    kinds = (
        (How.CANASTAS, "canastas_to_go_out"),
        (How.NATURAL, "natural_canastas_to_go_out"),
        (How.SAMBAS, "sambas_to_go_out"),
    )
    return next(
        Fault(Rule.CANNOT_GO_OUT, how, need - short, need, option)
        for (how, option), need, short in zip(kinds, canastas_needed(rules), lacking, strict=True)
        if short
    )
