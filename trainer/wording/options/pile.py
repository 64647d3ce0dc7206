"""The options for taking the pile and discarding."""

from trainer.analysis.compare.answers import answer_of
from trainer.analysis.compare.relevance import can_freeze, red_three_may_start_pile
from trainer.engine.rulebook import Rules
from trainer.wording.cards import counted, number
from trainer.wording.options.model import ValueWording, Wording, yes_or_no


def _guarded(rules: Rules) -> str:
    cards = "an ace, a seven or a dead card" if rules.dead_ranks else "an ace or a seven"
    forced = ", or have laid nothing and" if rules.discard_must_be_left else " or"
    return (
        f"You may not discard {cards} onto an empty pile, unless you are going out"
        f"{forced} have no other choice."
    )


def _wild_barred(rules: Rules) -> str:
    forced = ", or have laid nothing and" if rules.discard_must_be_left else " or"
    return f"You may not discard a wild card, unless you are going out{forced} hold nothing else."


def _pair_always(rules: Rules) -> str:
    if rules.wild_pair_takes_pile:
        return "The pile is only ever taken with two cards from your hand that match its top card."
    return "The pile is only ever taken with two naturals from your hand that match its top card."


def _freezes(rules: Rules) -> str:
    red = " or a red three" if red_three_may_start_pile(rules) else ""
    return (
        f"The pile is frozen while it holds a wild card{red}, and is always frozen against a side "
        "that has not opened."
    )


def _cards_taken(rules: Rules) -> str:
    under = (rules.pile_cards_taken or 1) - 1
    if not under:
        return "Taking the pile gives you only its top card, and the rest stay where they are."
    return (
        f"Taking the pile gives you {number(under + 1)} cards at most: the top card, and the "
        f"{number(under)} under it."
    )


def _a_pile(rules: Rules) -> str:
    return "a pile that is not frozen" if rules.pile_freezes else "the pile"


PILE = {
    "natural_pair_always": yes_or_no(
        "A pair for the pile",
        "Do you always need a natural pair from your hand to take the pile?",
        _pair_always,
        lambda r: (
            f"You may take {_a_pile(r)} by adding its top card to your side's unfinished meld of "
            "that rank."
        ),
    ),
    "pile_freezes": yes_or_no(
        "Freezing the pile",
        "Can the pile be frozen, so that only a natural pair will take it?",
        _freezes,
        "The pile is never frozen, whatever is in it and whether or not your side has opened.",
    ),
    "pile_cards_taken": Wording(
        "Cards taken from the pile",
        "How many cards do you get when you take the pile, counting the top one?",
        _cards_taken,
        {None: ValueWording("The whole pile", "Taking the pile gives you every card in it.")},
    ),
    "smallest_pile": Wording(
        "The smallest pile",
        "How many cards must the pile hold before it can be taken?",
        lambda r: f"Nobody may take the pile until it holds {counted(r.smallest_pile, 'card')}.",
        {1: ValueWording("One is enough", "The pile can be taken however few cards it holds.")},
    ),
    "wild_pair_takes_pile": yes_or_no(
        "A wild card on top",
        "When a wild card is on top, can two more like it take the pile?",
        "Two twos from your hand take the pile when a two is on top, and two jokers when a joker "
        "is; all three go into one wild meld.",
        "Nobody can take the pile while a wild card is on top.",
    ),
    "natural_and_wild_take_pile": yes_or_no(
        "One natural and a wild card",
        "Will one matching card and a wild card take a pile that is not frozen?",
        lambda r: (
            f"One matching natural and a wild card will take {_a_pile(r)}."
            if answer_of(r, "natural_and_wild_take_pile")
            else "The other rules leave no way to take the pile with one natural and a wild card."
        ),
        "One matching natural and a wild card are not enough to start a meld with the top card.",
    ),
    "top_card_onto_canasta": yes_or_no(
        "The top card onto a canasta",
        "May you take a pile that is not frozen just by adding its top card to your finished "
        "canasta?",
        lambda r: f"You may take {_a_pile(r)} by adding its top card to your finished canasta.",
        "Your finished canasta does not take the pile for you: you need a natural pair as well.",
    ),
    "top_card_onto_sequence": yes_or_no(
        "The top card onto a sequence",
        "May you take a pile that is not frozen by adding its top card to your sequence?",
        lambda r: (
            f"You may take {_a_pile(r)} by adding its top card to either end of your side's "
            "unfinished sequence."
        ),
        "The top card of the pile never goes into a sequence.",
    ),
    "one_card_hand": Wording(
        "One card in hand",
        "May a player with only one card take the pile?",
        choices={
            "no-rule": ValueWording(
                "Yes, like anyone else",
                "A player with one card may take the pile on the same terms as anyone else.",
            ),
            "no-one-card-pile": ValueWording(
                "Not a pile of one card", "A player with one card may not take a pile of one card."
            ),
            "no-one-card-pile-unless-forced": ValueWording(
                "Not a pile of one card, unless the stock is gone",
                "A player with one card may not take a pile of one card, unless the stock is gone.",
            ),
            "needs-canastas": ValueWording(
                "Only if the side has its canastas for going out",
                "A player with one card may take the pile only if the side then has the canastas "
                "that it needs to go out.",
            ),
        },
    ),
    "wild_discard_barred": yes_or_no(
        "Discarding a wild card",
        "Is it forbidden to discard a wild card in an ordinary turn?",
        _wild_barred,
        lambda r: (
            f"You may discard a wild card{', and that freezes the pile' if can_freeze(r) else ''}."
        ),
    ),
    "empty_pile_guarded": yes_or_no(
        "Discarding onto an empty pile",
        "Are aces, sevens and dead cards barred from an empty pile?",
        _guarded,
        "An empty pile takes the same discards as any other.",
    ),
    "discard_must_be_left": yes_or_no(
        "Keeping a discard",
        "When you meld, must you keep a card that you are allowed to discard?",
        "When you meld or take the pile without going out, you must be left with a card that you "
        "are allowed to discard.",
        "You may meld down to cards that are barred from the pile, and then discard one of them.",
    ),
}
