"""Why this card, for a turn in which the discard is all that there is to decide."""

from collections.abc import Iterator

from trainer.analysis.discards import Cost, DiscardRisk, Threat
from trainer.coach import facts, outlook
from trainer.coach.facts import special
from trainer.coach.suggestion import earlier_turns
from trainer.coach.turns import WholeTurn
from trainer.engine.cards import Rank
from trainer.engine.rules import pile
from trainer.engine.scoring.side import holding_penalty
from trainer.engine.scoring.tally import CAUGHT_WITH
from trainer.wording.cards import (
    counted,
    figure,
    listed,
    number,
    rank_name,
    rank_plural,
)

# Each is one reason, in as many wordings as it needs.
Wordings = tuple[str, ...]

_MOST_REASONS = _MOST_PAIRS = 3
_UNLIKELY = 0.25
_FEW_UNSEEN = 3
_HIGH_MINIMUM = 90


def why_discard(turn: WholeTurn) -> str:
    view, risk = turn.view, turn.risk
    if not risk:
        return ""
    if decisive := next(_decisive(turn, risk), None):
        return earlier_turns.in_turn(view, decisive)
    # Where several things speak for a card, they take turns.
    found = [*_safety(turn, risk), *_spareness(turn, risk)][:_MOST_REASONS]
    if not found and _is_safest(turn, risk):
        found = [("it is as safe as any card that you can spare", "you can spare nothing safer")]
    return earlier_turns.in_turn(view, earlier_turns.in_turn(view, found)) if found else ""


def _decisive(turn: WholeTurn, risk: DiscardRisk) -> Iterator[Wordings]:
    view, position, card = turn.view, turn.later, risk.card
    rules, names = position.rules, rank_plural(card.rank)
    if turn.reaches_foot:
        yield ("it is your last card, so you take up your foot",)
    if risk.threat is Threat.DEAL_ENDS:
        dearest = rules.values[card.rank] == max(rules.values[r.card.rank] for r in turn.risks)
        yield (f"the deal ends now{', so shed the most points that you can' if dearest else ''}",)
    if len(turn.risks) == 1:
        yield ("you have nothing else that you may discard", "there is no other choice")
    if card.is_three:
        yield _three(turn, risk)
    if outlook.sheds_penalty(position, card):
        fine, limit = figure(rules.held_aces_or_sevens_penalty), number(CAUGHT_WITH)
        yield (
            f"being caught with {limit} {names} would cost {fine}",
            f"that takes you below {limit} {names}, and clear of the penalty",
        )
    if holding_penalty(rules, card.rank, risk.held - 1):
        held = counted(risk.held, rank_name(card.rank))
        yield (f"you hold {held}, which risks a penalty", f"you still have too many {names}")
    near = special.within_reach(view)
    if near and near.missing == 1 and special.still_near(view, near, card):
        yield (
            "you are one card from a special hand, which doesn't need this one",
            "your special hand can do without it",
        )
    if card.is_wild:
        yield _wild(turn, risk)
    if risk.threat is Threat.DEAD_RANK:
        yield (f"nobody may meld {names} any more, so it is safe", f"{names} are dead, and so safe")
    if risk.threat is Threat.SET_FULL:
        yield (
            f"the other side's {names} have no room for it",
            f"their {names} are too full to use it",
        )
    if risk.certain and not risk.risk:
        if risk.threat is Threat.PAIR and risk.unseen + risk.known < pile.PAIR:
            yield (
                f"you have seen so many {names} that the next player can't hold a pair",
                f"the next player can't have two {names}, so the pile is safe",
            )
        yield ("the next player can't take the pile with it", "it is completely safe this turn")
    if risk.certain:
        yield _given_away(turn, risk)
    others = (one for one in turn.risks if one.card.is_natural and one.cost is not Cost.OUR_MELD)
    needed = all(one.likely > risk.likely + outlook.AS_SAFE for one in others)
    if risk.cost is Cost.OUR_MELD and needed and _is_safest(turn, risk):
        yield (
            "it fits one of your melds, but you need it more as your safest discard",
            "guarding the pile matters more than adding it to your meld",
        )


def _is_safest(turn: WholeTurn, risk: DiscardRisk) -> bool:
    natural = (one.likely for one in turn.risks if one.card.is_natural)
    return risk.likely <= min(natural, default=1) + outlook.AS_SAFE


def _given_away(turn: WholeTurn, risk: DiscardRisk) -> Wordings:
    stake = counted(risk.stake.cards, "card")
    if risk.stake.cards <= outlook.BIG_PILE:
        return (
            f"the next player can take it, but would win only {stake}",
            f"it offers the next player the pile, but that is just {stake}",
        )
    if all(one.risk == 1 for one in turn.risks):
        return ("whatever you discard, the next player can take the pile", "you have no safe card")
    if outlook.end_is_near(turn.view):
        return (
            "the next player can take the pile, but may be caught with it",
            "this late, the pile may be a burden to the next player",
        )
    return (
        "it offers the pile, but your safer cards are too useful to lose",
        "guarding the pile would cost your hand too much",
    )


def _three(turn: WholeTurn, risk: DiscardRisk) -> Wordings:
    position, first = turn.later, earlier_turns.first_of_its_rank(turn.view, risk.card)
    rules, left = position.rules, sum(card.is_three for card in turn.left.hand)
    if risk.card.rank is Rank.RED_THREE and (fine := rules.held_red_three_penalty):
        if first:
            return (f"it can never be melded, and costs {figure(fine)} if you are caught with it",)
        return ("red threes go first", f"that is {figure(fine)} less to be caught with")
    if rules.foot_size:
        goal = "your foot" if position.foot_waiting else "going out"
        if first:
            return (f"it is safe, and it stands between you and {goal}",)
        if left:
            more = counted(left, "more three")
            return (f"you have {more} to shed after it", f"one a turn, with {number(left)} to go")
        return ("it is your last three", "your hand is then clear of threes")
    prize = facts.prize(risk, position)
    if first:
        return ("nobody can take the pile while it is on top",)
    return (f"it keeps the next player from {prize}", "it blocks the pile for a turn")


def _wild(turn: WholeTurn, risk: DiscardRisk) -> Wordings:
    position = turn.later
    if pile.freezes(position.rules, position.pile, risk.card) and position.theirs:
        return (
            "it freezes the pile, so the other side will need a natural pair to take it",
            "freezing the pile stops the other side from taking it with their melds alone",
        )
    if risk.risk:
        return ("the rest of your hand is of more use", "you can spare nothing else")
    prize = facts.prize(risk, position)
    return (f"it is dear, but it guards {prize}", f"it is worth a wild card to guard {prize}")


def _safety(turn: WholeTurn, risk: DiscardRisk) -> Iterator[Wordings]:
    view, position = turn.view, turn.later
    name, names = rank_name(risk.card.rank), rank_plural(risk.card.rank)
    stake = counted(risk.stake.cards, "card")
    safest, big = _is_safest(turn, risk), risk.stake.cards > outlook.BIG_PILE
    if risk.likely > _UNLIKELY and not (safest and big):
        return
    theirs = [card.rank for card in view.discards(view.table.left_of(view.seat))][-3:]
    if risk.card.rank in theirs and not risk.known:
        when = "last turn" if theirs[-1] is risk.card.rank else "lately"
        yield (
            f"the next player threw one {when}, and probably doesn't want it",
            f"the next player let one go {when}, so it should be safe",
        )
    if risk.unseen <= _FEW_UNSEEN and not risk.known and risk.threat is not Threat.THEIR_MELD:
        yield (
            f"you have seen all but {number(risk.unseen)} of the {names}, so it is fairly safe",
            f"with only {counted(risk.unseen, name)} unseen, it is unlikely to be taken",
        )
    if safest and big and any(one.likely > risk.likely + outlook.AS_SAFE for one in turn.risks):
        yield (
            f"with {stake} at stake, it is as safe as any card that you can spare",
            f"safety comes first, with {stake} to lose",
        )
    minimum = position.rules.minimum(position.their_score, position.deal)
    shut_out = not position.theirs and minimum >= _HIGH_MINIMUM and risk.risk < risk.match
    if shut_out and not earlier_turns.turns(view):
        yield (f"it is fairly safe, as the next player needs {minimum} points to open",)
    elif risk.likely < _UNLIKELY / 2 and not (safest and big):
        yield (
            "the next player is unlikely to be able to take it",
            "it is a fairly safe card here",
        )


def _spareness(turn: WholeTurn, risk: DiscardRisk) -> Iterator[Wordings]:
    name, names = rank_name(risk.card.rank), rank_plural(risk.card.rank)
    spare = [one for one in turn.risks if one.cost is Cost.NOTHING and one.card.is_natural]
    position, view = turn.later, turn.view
    fined = outlook.may_be_fined(position.rules, risk.card.rank)
    if fined and earlier_turns.first_of_its_rank(view, risk.card):
        yield (f"{names} can bring a penalty, so they are risky to collect",)
    elif fined and risk.held == CAUGHT_WITH - 1:
        yield (f"{names} are a risky pair to keep", f"you are safer from a penalty with one {name}")
    pairs = [one for one in turn.risks if one.held >= pile.PAIR and one.card.is_natural]
    if risk.held == 1 and len(pairs) > 1 and outlook.pile_is_fought_over(position):
        kept = listed([rank_plural(one.card.rank) for one in pairs[:_MOST_PAIRS]])
        yield (
            f"you keep {number(len(pairs))} pairs, and any of them could win the pile",
            f"your pairs are worth keeping, with {counted(len(position.pile), 'card')} in the pile",
            f"you hold on to your {kept} for the pile",
        )
    if risk.cost is Cost.NOTHING and risk.held == 1:
        yield (
            f"it is your only {name}, so your hand will hardly miss it",
            f"a lone {name} is easy to spare",
            f"you have no other {name} to go with it",
        )
    elif risk.held > pile.PAIR:
        kept = "a pair" if risk.held == pile.PAIR + 1 else number(risk.held - 1)
        yield (
            f"you still keep {kept} of them",
            f"one of your {number(risk.held)} {names} can go",
        )
    elif not spare:
        yield (
            "you have no spare card, so something useful must go",
            "every card has a use, and you will miss this one least",
        )
    elif all(one.likely > risk.likely + outlook.AS_SAFE for one in spare):
        yield ("it is safer than any of your single cards", "your single cards are riskier")
    if risk.stake.cards < outlook.BIG_PILE:
        stake = counted(risk.stake.cards, "card")
        yield (f"it risks only {stake}", "little is at stake while the pile is so small")
