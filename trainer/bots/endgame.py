"""What ending the deal now means for the other players, and for the game."""

from trainer.bots.chances import prospect
from trainer.bots.outlook import Outlook
from trainer.engine.melds import CANASTA, MeldKind
from trainer.engine.rules.stock import is_last_discard
from trainer.engine.scoring import Side, score_side

# What a card in a hidden hand is taken to count.
_AVERAGE_CARD = 14
# Winning the game counts as this many points, once the lead is too big to be a miscount.
_GAME = 1_500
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


def denied(outlook: Outlook) -> float:
    """What the opponents would still have gained, less what partner's cards would have."""
    view, rules = outlook.view, outlook.rules
    staying = 1 - outlook.ending
    theirs: float = _THEIR_CARD * sum(view.counts[seat] for seat in outlook.opponents)
    for side, melds in enumerate(view.table.melds):
        if side != view.side:
            theirs += staying * _hopes(outlook, side) if melds else _UNOPENED
    turns = _THEIR_TURNS + _THEIR_SAMBAS * rules.samba_bonus * rules.sequences
    total = theirs / (rules.sides - 1) + staying * turns + _SHARE_OF_PILE * outlook.stake + _OFFSET
    return total - PARTNERS_CARD * sum(view.counts[seat] for seat in outlook.partners)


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
    view, rules = outlook.view, outlook.rules
    table = view.table
    totals = []
    for side, total in enumerate(table.totals):
        hidden = sum(view.counts[seat] for seat in table.seats_of(side) if seat != view.seat)
        shown = Side(rules, table.melds[side], table.threes[side])
        deal = score if side == view.side else score_side(shown).total
        totals.append(total + deal - _AVERAGE_CARD * hidden)
    if max(totals) < rules.target:
        return 0
    lead = totals.pop(view.side) - max(totals)
    return _GAME * max(-1, min(1, lead / _SURE_LEAD))
