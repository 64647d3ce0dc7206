"""What ending the deal now means for the other players, and for the game."""

from trainer.bots.estimates import books, weights
from trainer.bots.estimates.chances import prospect
from trainer.bots.estimates.foot import foot_card
from trainer.bots.estimates.outlook import Outlook
from trainer.engine.cards import NATURAL_RANKS, WILDS
from trainer.engine.game import View
from trainer.engine.melds import CANASTA, MeldKind
from trainer.engine.rules.going_out import NO_CANASTA
from trainer.engine.rules.melds import NO_MELD, shape_to_join
from trainer.engine.rules.stock import is_last_discard
from trainer.engine.scoring import Side, score_side
from trainer.engine.scoring.standings import ends_game

# What a card in a hidden hand is taken to count.
_AVERAGE_CARD = 14
# Winning the game counts as this many points, once the lead is too big to be a miscount.
GAME = 1_500
_SURE_LEAD = 200

# Fitted to what came of playing on, in the top level's games against itself.
_THEIR_CARD = 36
PARTNERS_CARD = 55
# Opponents who have not opened gain little from more time.
_UNOPENED = -450
_THEIR_TURNS = 380
_THEIR_SAMBAS = 0.9
_SHARE_OF_PILE = 0.15
_OFFSET = -70
# With a foot, both sides are weighed alike: what a card in hand gains by being melded in time.
_HAND_CARD = 25


def denied(outlook: Outlook) -> float:
    """What the opponents would still have gained, less what partner's cards would have."""
    view, rules = outlook.view, outlook.rules
    if rules.foot_size:
        return _denied_with_feet(outlook)
    staying = 1 - outlook.ending
    theirs: float = _THEIR_CARD * sum(view.counts[seat] for seat in outlook.opponents)
    for side, melds in enumerate(view.table.melds):
        if side != view.side:
            theirs += staying * _hopes(outlook, side) if melds else _UNOPENED
    turns = _THEIR_TURNS + _THEIR_SAMBAS * rules.samba_bonus * rules.sequences
    total = theirs / (rules.sides - 1) + staying * turns + _SHARE_OF_PILE * outlook.stake + _OFFSET
    return total - PARTNERS_CARD * sum(view.counts[seat] for seat in outlook.partners)


def partners_card(outlook: Outlook) -> float:
    """What `denied` takes each card in partner's hand to cost."""
    return _HAND_CARD if outlook.rules.foot_size else PARTNERS_CARD


def _denied_with_feet(outlook: Outlook) -> float:
    view, rules = outlook.view, outlook.rules

    def caught(seats: list[int]) -> float:
        feet = foot_card(rules) * sum(map(outlook.foot, seats))
        return feet + _HAND_CARD * sum(view.counts[seat] for seat in seats)

    staying = 1 - outlook.ending
    hopes = sum(_books_hoped(outlook, side) for side in range(rules.sides) if side != view.side)
    theirs = (caught(outlook.opponents) + staying * hopes) / (rules.sides - 1)
    # Staying in is credited with having opened and being able to go out. This is where they pay.
    ready = weights.OPENED + books.kinds_made(rules, NO_CANASTA)
    return theirs + staying * ready - caught(outlook.partners)


def _books_hoped(outlook: Outlook, side: int) -> float:
    """The bonuses that a side is likely to add, on the same scale as our own `Worth`."""
    view, rules = outlook.view, outlook.rules
    draws = outlook.turns * rules.draw * weights.KEPT
    cards = sum(view.counts[s] + outlook.foot(s) + draws for s in view.table.seats_of(side))
    theirs = books.Hopes(rules, outlook.share(cards), books.wild_price(rules, outlook.style.wild))
    # That leaves out the books that would come from nothing.
    ours = theirs._replace(share=outlook.hand_share)
    total = 0.0
    for rank in (*NATURAL_RANKS, *[None] * books.has_wild_books(rules)):
        laid = shape_to_join(rules, view.table.melds[side], rank)
        unseen = sum(outlook.unseen[one] for one in ([rank] if rank else WILDS))
        if laid.size < CANASTA:
            total += books.books_to_come(theirs, rank, laid, 0, unseen)
            total -= books.books_to_come(ours, rank, NO_MELD, 0, unseen)
    return weights.PATIENCE * total


def time_left(outlook: Outlook) -> float:
    """How much of a round the stock still allows, which is how much ending it now can change."""
    rules = outlook.rules
    cards = outlook.view.stock + (not is_last_discard(rules, 0))
    return min(1, cards / (rules.seats * rules.draw))


def _hopes(outlook: Outlook, side: int) -> float:
    """The bonuses that a side's unfinished melds are likely to earn."""
    view, rules = outlook.view, outlook.rules
    seats = view.table.seats_of(side)
    share = outlook.share(sum(outlook.hidden_in(s) + outlook.turns * rules.draw for s in seats))
    known = [card.rank for seat in seats for card in outlook.known[seat]]
    mixed = (rules.mixed_canasta_bonus - outlook.style.wild * short for short in (1, 2))
    outcomes = (rules.natural_canasta_bonus, *mixed)
    total = 0.0
    for meld in view.table.melds[side]:
        if meld.is_canasta or meld.rank in outlook.dead:
            continue
        if meld.rank:
            size = len(meld) + known.count(meld.rank)
            total += prospect(size, outlook.unseen[meld.rank], share, outcomes, 0)
        else:
            wild = meld.kind is MeldKind.WILD
            bonus = rules.wild_canasta_bonus + rules.unfinished_wild_meld_penalty
            total += (bonus if wild else rules.samba_bonus) * 0.75 ** (CANASTA - len(meld))
    return total


def deciding_the_game(outlook: Outlook, score: float) -> float:
    """A prize if the game would be won now, and a forfeit if lost. `score` leaves out partner."""
    lead = final_lead(outlook.view, score, _AVERAGE_CARD)
    return GAME * max(-1, min(1, lead / _SURE_LEAD))


def final_lead(view: View, score: float, hidden_card: int) -> float:
    """Roughly what the game is won or lost by, if our side scores this now. 0 if it goes on."""
    table, rules = view.table, view.table.rules
    totals = []
    for side, total in enumerate(table.totals):
        others = [seat for seat in table.seats_of(side) if seat != view.seat]
        hidden = sum(view.counts[seat] + table.feet[seat] for seat in others)
        shown = Side(rules, table.melds[side], table.threes[side])
        deal = score if side == view.side else score_side(shown).total
        totals.append(total + deal - hidden_card * hidden)
    if not ends_game(rules, table.number, max(totals)):
        return 0
    return totals.pop(view.side) - max(totals)
