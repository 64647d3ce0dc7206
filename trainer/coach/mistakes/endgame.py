"""Mistakes at the end of a deal: a win let slip, a loss invited, and cards left in hand."""

from trainer.coach import facts, outlook
from trainer.coach.remarks import Caution, Mistake
from trainer.engine.cards import Card, Cards, Rank
from trainer.engine.game import Action, Ask, Draw, GameStage, Lay, View
from trainer.engine.melds import Melds
from trainer.engine.plays import Order
from trainer.engine.rules.stock import is_last_discard
from trainer.engine.scoring import Side, score_side
from trainer.engine.scoring.standings import ends_game
from trainer.engine.scoring.tally import CAUGHT_WITH
from trainer.wording.cards import counted, figure

# More than a hidden card is likely to cost its holder.
_DEAR_CARD = 25
# So many hidden cards might well hold one more red three.
_PER_RED_THREE = 10
_THE_GAME = 2_000
_WORTH_A_WORD = 50


def win_missed(view: View, action: Action) -> Caution | None:
    position = view.position
    if position.partner_says is False or outlook.verdict_on(view, action).goes_out:
        return None
    way = outlook.ways_out(view).first(Order.MOST_POINTS)
    if way is None:
        return None
    ours, theirs, _ = _totals(view, way.table)
    if not _wins(view, ours - _may_lose(view, view.side), theirs):
        return None
    return Caution(
        Mistake.WIN_MISSED,
        "The game was there to be won",
        (f"You can go out by laying {facts.laid(way, position)}.", _standing(view, ours, theirs)),
        f"{'Ask your partner, and go' if view.needs_consent else 'Go'} out now. It should win you"
        " the game, and waiting gives the others a chance.",
        Ask() if view.needs_consent else Lay(way.groups),
        _THE_GAME,
    )


def game_given(view: View, action: Action) -> Caution | None:
    mine = outlook.verdict_on(view, action)
    if not mine.goes_out or outlook.stock_is_low(view):
        return None
    ours, theirs, leader = _totals(view, mine.after.ours)
    rules = view.table.rules
    if not _wins(view, theirs - _may_lose(view, leader), ours + rules.concealed_bonus):
        return None
    return Caution(
        Mistake.GAME_GIVEN,
        "Going out into a lost game",
        ("This goes out, and ends the deal.", _standing(view, ours, theirs)),
        "Play on. Ending the deal now looks sure to lose the game, and a longer one may save it.",
        Draw() if view.stage is GameStage.DRAW else None,
        _THE_GAME // 2,
    )


def _wins(view: View, total: int, against: int) -> bool:
    return total > against and ends_game(view.table.rules, view.table.number, total)


def _totals(view: View, melds: Melds) -> tuple[int, int, int]:
    """Our game total on going out with these melds, the best of the others, and whose that is."""
    totals = view.table.totals
    theirs, leader = max(
        (total + outlook.table_score(view, side), side)
        for side, total in enumerate(totals)
        if side != view.side
    )
    return totals[view.side] + outlook.table_score(view, view.side, melds, out=True), theirs, leader


def _may_lose(view: View, side: int) -> int:
    """What the cards that we can't see might take off a side's score."""
    table, rules = view.table, view.table.rules
    hidden = [view.counts[s] + table.feet[s] for s in table.seats_of(side) if s != view.seat]
    fines = rules.held_aces_or_sevens_penalty * sum(n >= CAUGHT_WITH for n in hidden)
    if rules.foot_size or not rules.is_laid_out(Card(Rank.RED_THREE)):
        fines += rules.held_red_three_penalty * sum(1 + n // _PER_RED_THREE for n in hidden)
    return _DEAR_CARD * (sum(hidden) + 1) + fines


def _standing(view: View, ours: int, theirs: int) -> str:
    rules = view.table.rules
    end = "This is the last deal." if rules.deals else f"The game is to {figure(rules.target)}."
    return (
        f"Before the cards left in hand are taken off, that gives your side {figure(ours)} in all,"
        f" against {figure(theirs)}. {end}"
    )


def cards_left(view: View, action: Action) -> Caution | None:
    position, rules = view.position, view.table.rules
    last = is_last_discard(rules, 0, claimed=bool(view.table.turn.claim))
    if view.stock or (position.may_discard and not last):
        return None
    mine = outlook.verdict_on(view, action)
    best = outlook.staying_in(view).first(Order.MOST_POINTS)
    if mine.goes_out or best is None:
        return None
    better = outlook.verdict_on(view, Lay(best.groups)).after
    gain = _score(view, better.ours, better.hand) - _score(view, mine.after.ours, mine.after.hand)
    if gain < _WORTH_A_WORD or outlook.invites_penalty(mine.after, better):
        return None
    return Caution(
        Mistake.CARDS_LEFT,
        "Points left in the hand",
        (
            "The stock is gone, so the deal ends with this turn.",
            f"You can lay {facts.laid(best, position)}: {counted(best.size, 'card')}, worth"
            f" {figure(rules.points(view.hand) - rules.points(better.hand))} points.",
        ),
        "Lay all that you can. Whatever stays in your hand counts against you.",
        Lay(best.groups),
        gain,
    )


def _score(view: View, melds: Melds, hand: Cards) -> int:
    return score_side(Side(view.table.rules, melds, view.position.our_threes, (hand,))).total
