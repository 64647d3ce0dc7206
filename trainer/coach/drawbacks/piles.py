"""The pile or the stock."""

from collections import Counter
from collections.abc import Iterator

from trainer.analysis.discards import meld_that_takes
from trainer.coach import outlook, turn_names
from trainer.coach.drawbacks import penalties
from trainer.coach.drawbacks.drawback import Drawback
from trainer.coach.slips import Slip
from trainer.coach.turns import WholeTurn
from trainer.engine.melds import CANASTA, Meld
from trainer.wording.cards import card_name, counted, number, spoken

_SMALL_PILE = 4
_PASSES = "passes that up"


def left(claim: WholeTurn) -> Iterator[Drawback]:
    """What is lost by not making this claim."""
    position = claim.view.position
    size, top = outlook.cards_taken(position), card_name(position.pile[-1])
    if canastas := _owed_to_the_pile(claim):
        made = turn_names.made(canastas)
        gains: tuple[str, ...] = (f"you can then make {made}", f"it gives you the cards for {made}")
        yield Drawback(Slip.PILE_LEFT, claim.bonus, f"passes up {made}", gains, again=_PASSES)
    if claim.reaches_foot:
        loss, gain = "passes up a sure way into your foot", "you can then get into your foot"
        yield Drawback(Slip.FOOT_DELAYED, 300, loss, (gain,), again=_PASSES)
    if claim.opens and not outlook.could_open(position):
        gain = f"the {top} on top lets you open"
        yield Drawback(Slip.PILE_LEFT, 120, "passes up a sure way to open", (gain,), again=_PASSES)
    if size > position.rules.draw:
        cards, fit = counted(size, "card"), _fitting(claim)
        which = number(fit) if fit < size else "both" if size == 2 else "all"
        also = f", and {which} of them fit your melds" if fit > 1 else ""
        if threes := outlook.burdens(position):
            also = f", though you must then shed {spoken(threes)}"
        yield Drawback(
            Slip.PILE_LEFT,
            outlook.PILE_CARD * size,
            f"leaves {cards} for someone else to take",
            (f"you win {cards}{also}", f"it brings you {cards}{also}"),
            again="leaves them for someone else",
        )
    home = claim.place_of_top
    name, length = turn_names.ours(home.meld), counted(len(home.meld), "card")
    does = f"starts a meld of {length}" if home.is_new else f"helps bring {name} to {length}"
    if len(home.meld) - len(home.added) >= CANASTA:
        does = "adds to a canasta"
    loss, gains = f"passes up the {top}, which {does}", (f"the {top} {does}",)
    yield Drawback(Slip.PILE_LEFT, 50, loss, gains, again=_PASSES)


def _owed_to_the_pile(claim: WholeTurn) -> list[Meld]:
    held = Counter(card.rank for card in claim.view.hand)
    owed = (one for one in claim.growth if Counter(card.rank for card in one.added) - held)
    return [one.meld for one in owed if one.meld in claim.canastas]


def _fitting(claim: WholeTurn) -> int:
    """The top card, and those under it that the turn melds or could add."""
    under = (card for card in claim.view.position.pick_up if card.is_natural)
    later, ranks = claim.later, {card.rank for card in claim.laid}
    return 1 + sum(
        card.rank in ranks or bool(meld_that_takes(later, later.ours, card)) for card in under
    )


def taken(claim: WholeTurn) -> Iterator[Drawback]:
    """What is lost by making it."""
    view, position = claim.view, claim.view.position
    size, kept = outlook.cards_taken(position), len(claim.left.hand)
    more, holding = kept - len(view.hand), counted(kept, "card")
    wilds = len(outlook.wilds_in(claim.groups[0]))

    def poor(weight: int, loss: str, *gains: str) -> Drawback:
        return Drawback(Slip.POOR_PILE, weight, loss, gains)

    yield from penalties.fines(position, claim.left, by_pile=True)
    if threes := outlook.burdens(position):
        loss = f"brings you {spoken(threes)} to get rid of"
        yield poor(
            80 * len(threes),
            loss,
            "this pile would clog your hand",
            "the pile has too much in it that you can't use",
        )
    if position.foot_waiting and more > 0:
        loss = f"leaves you {holding} to play before your foot"
        yield poor(15 * more, loss, "a short hand is worth more just now")
    if outlook.end_is_near(view) and more > 0:
        loss = f"leaves you holding {holding} when the deal may soon end"
        yield poor(20 * kept, loss, "it is late to be filling your hand")
    if size >= _SMALL_PILE:
        idle = size - _fitting(claim) - sum(card.is_wild for card in position.pick_up)
        if idle >= size / 2:
            loss = f"brings {counted(idle, 'card')} that fit none of your melds"
            yield poor(
                30,
                loss,
                "too little of the pile is of use to you",
                "this pile is poorer than it looks",
            )
        if wilds:
            loss = f"spends {counted(wilds, 'wild card')}"
            yield poor(50 * wilds, loss, "this pile isn't worth its price", "the pile is too dear")
    if size >= _SMALL_PILE or not view.stock:
        return
    small = (
        f"a pile of {counted(size, 'card')} isn't worth what it costs",
        f"there {'is' if size == 1 else 'are'} only {counted(size, 'card')} to win",
    )
    if wilds:
        yield poor(70 * wilds, f"spends {counted(wilds, 'wild card')} on a small pile", *small)
    if more < 0 and not position.foot_waiting:
        yield poor(-20 * more, f"cuts your hand to {holding}", *small)
    yield poor(10, "costs you a draw, which might bring a wild card", *small)
