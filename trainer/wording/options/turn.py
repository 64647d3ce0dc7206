"""The options for taking the pile, discarding and going out."""

from trainer.analysis.compare.answers import answer_of
from trainer.engine.contradictions import SPECIAL_HAND
from trainer.engine.rulebook import Rules
from trainer.wording.cards import counted
from trainer.wording.options.model import ValueWording, Wording, yes_or_no


def _guarded(rules: Rules) -> str:
    cards = "an ace, a seven or a dead card" if rules.dead_ranks else "an ace or a seven"
    return (
        f"You may not discard {cards} onto an empty pile, unless you are going out or have no "
        "other choice."
    )


def _among_them(count: int, kind: str) -> str:
    return f"The canastas for going out must include {counted(count, kind)}."


PILE = {
    "natural_pair_always": yes_or_no(
        "A pair for the pile",
        "Do you always need a natural pair from your hand to take the pile?",
        "The pile is only ever taken with two naturals from your hand that match its top card.",
        "When the pile is not frozen, you may take it by adding its top card to your side's "
        "unfinished meld of that rank.",
    ),
    "natural_and_wild_take_pile": yes_or_no(
        "One natural and a wild card",
        "Will one matching card and a wild card take a pile that is not frozen?",
        lambda r: (
            "One matching natural and a wild card will take a pile that is not frozen."
            if answer_of(r, "natural_and_wild_take_pile")
            else "The other rules leave no way to take the pile with one natural and a wild card."
        ),
        "One matching natural and a wild card are not enough to start a meld with the top card.",
    ),
    "top_card_onto_canasta": yes_or_no(
        "The top card onto a canasta",
        "May you take a pile that is not frozen just by adding its top card to your finished "
        "canasta?",
        "You may take a pile that is not frozen by adding its top card to your finished canasta.",
        "Your finished canasta does not take the pile for you: you need a natural pair as well.",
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
        "You may not discard a wild card, unless you are going out or hold nothing else.",
        "You may discard a wild card, and that freezes the pile.",
    ),
    "empty_pile_guarded": yes_or_no(
        "Discarding onto an empty pile",
        "Are aces, sevens and dead cards barred from an empty pile?",
        _guarded,
        "An empty pile takes the same discards as any other.",
    ),
}

GOING_OUT = {
    "canastas_to_go_out": Wording(
        "Canastas to go out",
        "How many canastas does a side need to go out?",
        lambda r: f"Your side needs {counted(r.canastas_to_go_out, 'canasta')} to go out.",
    ),
    "natural_canastas_to_go_out": Wording(
        "Natural canastas to go out",
        "How many of the canastas for going out must be natural?",
        lambda r: _among_them(r.natural_canastas_to_go_out, "natural canasta"),
        {
            0: ValueWording(
                "None", "A mixed canasta counts towards going out, just as a natural one does."
            )
        },
    ),
    "sambas_to_go_out": Wording(
        "Sambas to go out",
        "How many of the canastas for going out must be sambas?",
        lambda r: _among_them(r.sambas_to_go_out, "samba"),
        {0: ValueWording("None", "You do not need a samba to go out.")},
    ),
    "must_discard": yes_or_no(
        "The last discard",
        "Must you finish with a discard when you go out?",
        "You must keep one card for a last discard when you go out.",
        "You may go out by melding every card, or by discarding the last one.",
    ),
    "asking_partner": Wording(
        "Asking partner",
        "What does “May I go out?” mean at your table?",
        choices={
            "courtesy": ValueWording(
                "It is good manners, and you may ignore the answer",
                lambda r: (
                    "You need not ask “May I go out?”, and a yes does not oblige you to."
                    if r.first_answer_is_no
                    else "Asking “May I go out?” is good manners, but the answer does not bind you."
                ),
            ),
            "binding": ValueWording(
                "You need not ask, but the answer binds you",
                "You need not ask partner “May I go out?”, but if you do, you must abide by the "
                "answer.",
            ),
            "required": ValueWording(
                "You must ask, and partner must agree",
                "You must ask partner “May I go out?”, and may go out only on a yes.",
            ),
        },
    ),
    "first_answer_is_no": yes_or_no(
        "The first answer is no",
        "Must partner refuse the first “May I go out?”",
        "Partner must refuse your first “May I go out?”, and you then wait until your next turn.",
        "Partner is free to say yes the first time you ask to go out.",
    ),
    "announce_three_cards": yes_or_no(
        "Announcing a short hand",
        "Is the table told when a hand is down to three cards or fewer?",
        "Tell the table whenever your hand is down to three cards or fewer.",
        "You need not say when your hand is getting short.",
    ),
    "special_hands": yes_or_no(
        "Special hands",
        "Do you play special hands, such as the straight, pairs and garbage?",
        f"Until your side opens, you may draw from the stock and show all {SPECIAL_HAND} cards as "
        "a special hand, which ends the deal and is your side's whole score for it.",
        "There are no special hands.",
    ),
}
