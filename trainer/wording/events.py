"""A deal's events as a log in words, and why an action was refused."""

from collections.abc import Sequence

from trainer.engine.contradictions import SPECIAL_HAND
from trainer.engine.game import Event, Happened, Refusal, Why
from trainer.engine.melds import Meld, MeldKind
from trainer.engine.play import cards_of
from trainer.engine.rulebook import Rules
from trainer.engine.rules.special_hands import best_special_hand
from trainer.wording.cards import counted, listed, rank_plural, shown, spoken
from trainer.wording.faults import explain
from trainer.wording.plays import describe_groups
from trainer.wording.scores import special_hand_choices, special_hand_name

# All in the past tense, which is the same for "you" as for a name.
_LOG = {
    Happened.DEAL_BEGAN: "{who} dealt.",
    Happened.DEALT: "{who} received {cards}.",
    Happened.UPCARD: "The pile began with {cards}.",
    Happened.COVERED: "It was covered with {cards}.",
    Happened.RESHUFFLED: "Those cards were shuffled back into the stock.",
    Happened.RETURNED: "The card turned up was {cards}, so it went back into the stock.",
    Happened.DREW: "{who} drew {cards} from the stock.",
    Happened.THREE_LAID_OUT: "{who} laid out {cards}.",
    Happened.REPLACED: "{who} drew {cards} in its place.",
    Happened.TALON: "{who} drew the talon: {cards}.",
    Happened.TURN_CARD_GONE: "That took the turn card, so the stock is nearly gone.",
    Happened.STOCK_GONE: "That was the last of the stock.",
    Happened.CLAIMED: "{who} took the pile with {groups}.",
    Happened.PICKED_UP: "{who} picked up the rest of it: {count}.",
    Happened.LAID: "{who} laid {groups}.",
    Happened.TOOK_FOOT: "{who} took up the foot: {count}.",
    Happened.DISCARDED: "{who} discarded {cards}.",
    Happened.FEW_CARDS: "{who} announced just {count} in hand.",
    Happened.ASKED: "{who} asked, “May I go out?”",
    Happened.SAID_YES: "{who} said yes.",
    Happened.SAID_NO: "{who} said no.",
    Happened.HAD_TO_SAY_NO: "{who} said no, since the first answer is always no at this table.",
    Happened.PASSED: "{who} chose to stop there.",
    Happened.SHOWED_HAND: "{who} showed a special hand. That ends the deal.",
    Happened.WENT_OUT: "{who} went out.",
    Happened.WENT_OUT_CONCEALED: "{who} went out with a concealed hand.",
    Happened.ENDED_BY_STOCK: "The deal is over, because the stock has run out.",
    Happened.ENDED_BY_THREE: "The deal is over, because the last card of the stock was a three.",
}


def describe_event(event: Event, rules: Rules, names: Sequence[str]) -> str:
    """Give it an event from a view, and a name for each seat, with "You" for the reader's."""
    who = names[event.seat]
    if event.kind is Happened.CANASTA:
        return f"That made {a_canasta(Meld.of(event.cards))}."
    if event.kind is Happened.SHOWED_HAND and (special := best_special_hand(rules, event.cards)):
        name = special_hand_name(rules, special.id)
        result = "wins the game" if special.wins_game else "ends the deal"
        return f"{who} showed {name}: {shown(event.cards)}. That {result}."
    if event.kind is Happened.ENDED_BY_THREE and rules.unreplaced_three_ends_deal:
        return "The deal is over, because the stock had no card left to replace a three."
    if event.kind is Happened.PICKED_UP and event.count + 1 == rules.pile_cards_taken:
        return f"{who} picked up the next {counted(event.count, 'card')} of it."
    if event.kind is Happened.DISCARDED and event.private:
        return f"{who} put a last card face down."
    groups = describe_groups(event.groups, event.melds, rules)
    if event.kind is Happened.CLAIMED and cards_of(event.groups) == event.cards:
        return f"{who} took the pile by laying just the top card: {groups}."
    count = counted(event.count, "card")
    named = event.cards and event.kind is not Happened.DEALT
    cards = spoken(event.cards, suits=rules.sequences) if named else count
    return _LOG[event.kind].format(who=who, cards=cards, count=count, groups=groups)


def a_canasta(meld: Meld) -> str:
    if meld.rank:
        return f"a {'mixed' if meld.wilds else 'natural'} canasta of {rank_plural(meld.rank)}"
    return "a samba" if meld.kind is MeldKind.SEQUENCE else "a canasta of wild cards"


_REFUSALS = {
    Why.GAME_OVER: "This game has been won. Start a new one to play on.",
    Why.DEAL_OVER: "This deal is over.",
    Why.DEAL_NOT_OVER: "This deal is still being played.",
    Why.NOT_YOUR_TURN: "It isn't your turn yet.",
    Why.ANSWER_FIRST: "“May I go out?” needs a yes or a no before anything else happens.",
    Why.NOBODY_ASKED: "Nobody has asked to go out, so there is nothing to answer.",
    Why.THREE_FIRST: "First decide about your three: keep it for a straight, or lay it out.",
    Why.NO_THREE: "You have no three to decide about just now.",
    Why.ALREADY_DRAWN: "You have had your draw for this turn.",
    Why.STOCK_GONE: "The stock has run out, so there is nothing to draw. Only the pile is left.",
    Why.NO_CARDS: "Choose the cards that you want to lay.",
    Why.ALREADY_LAID: "You have laid your cards for this turn. Now discard, or take the lay-down "
    "back to change it.",
    Why.ASK_FIRST: "That would take you out, and in this game you need your partner's leave. Ask "
    "“May I go out?” before you lay any cards or take the pile.",
    Why.ASK_FIRST_AFTER_DRAWING: "That would take you out, and in this game you need your "
    "partner's leave. Ask “May I go out?” once you have drawn, before you lay your last cards.",
    Why.NO_PARTNER: "You are playing on your own, so there is nobody to ask.",
    Why.ALREADY_ASKED: "You have asked once in this turn, and had your answer.",
    Why.ASK_BEFORE_MELDING: "It is too late to ask in this turn. The question comes before you "
    "lay any cards.",
    Why.ASK_AFTER_DRAWING: "It is too soon to ask. In this game the question comes after you "
    "have drawn.",
    Why.ASK_WHEN_ABLE: "You may ask only when you are able to go out, and with these cards you "
    "can't yet.",
    Why.FORCED: "The stock is gone and the top card fits one of your side's melds, so you must "
    "take the pile.",
    Why.CANNOT_PASS: "You can't pass. A turn begins with a draw or the pile, and ends with a "
    "discard.",
    Why.NO_SPECIAL_HANDS: "This table doesn't play special hands.",
    Why.SHOW_AFTER_DRAWING: "A special hand is shown just after drawing from the stock, and only "
    "while your side has not opened.",
    Why.SHOW_IN_TIME: "A special hand is shown just after drawing from the stock: before your side "
    "has opened, or in your first turn after partner opens.",
    Why.NOT_SPECIAL: f"These cards aren't a special hand. All {SPECIAL_HAND} must make a straight, "
    "seven pairs, or two fours and two threes of a kind.",
}


def explain_refusal(refusal: Refusal) -> list[str]:
    """One message for each thing that is wrong."""
    if refusal.position:
        return [explain(fault, refusal.position) for fault in refusal.faults]
    if refusal.why is Why.NOT_SPECIAL and refusal.rules and refusal.rules.special_hand_list:
        names = listed(list(special_hand_choices(refusal.rules).values()), "or")
        return [f"These cards aren't a special hand. All {SPECIAL_HAND} must make one: {names}."]
    return [_REFUSALS[refusal.why]]
