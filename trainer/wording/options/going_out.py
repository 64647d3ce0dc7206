"""The options for ending a deal: going out, and showing a special hand."""

from trainer.engine.hand_shapes import SPECIAL_HAND
from trainer.engine.rulebook import Rules
from trainer.engine.rules.special_hands import special_hands_of
from trainer.wording.cards import counted, figure, listed
from trainer.wording.options.model import ValueWording, Wording, yes_or_no
from trainer.wording.special_hands import shape_in_words


def _among_them(count: int, kind: str) -> str:
    return f"The canastas for going out must include {counted(count, kind)}."


def _no_natural_needed(rules: Rules) -> str:
    if rules.mixed_canastas_to_go_out or rules.wild_canastas_to_go_out:
        return "You do not need a natural canasta to go out."
    return "A mixed canasta counts towards going out, just as a natural one does."


def _to_finish(rules: Rules) -> str:
    melds = ["sevens", "aces without wild cards"]
    if rules.wild_melds == "allowed":
        melds.append("wild cards alone")
    return f"You may not go out while your side has an unfinished meld of {listed(melds, 'or')}."


def _no_discard_needed(rules: Rules) -> str:
    if rules.last_discard_forbidden:
        return _MELD_EVERY_CARD
    return "You may go out by melding every card, or by discarding the last one."


def _showing(rules: Rules) -> str:
    late = rules.special_hands_after_partner_opens and rules.has_partner
    return (
        f"Until your side opens{', and in your first turn after partner does' if late else ''}, "
        f"you may draw from the stock and show all {SPECIAL_HAND} cards as a special hand, which "
        "ends the deal and is your side's whole score for it."
    )


def _special_hands(rules: Rules) -> str:
    hands = special_hands_of(rules.changed(special_hands=True))
    each = (
        f"{hand.name}, for {figure(hand.award)}{' and the game' if hand.wins_game else ''} "
        f"({shape_in_words(hand)})"
        for hand in hands
    )
    return f"The special hands are: {'. '.join(each)}."


_MELD_EVERY_CARD = "To go out you must meld every card, with no last discard."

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
        {0: ValueWording("None", _no_natural_needed)},
    ),
    "mixed_canastas_to_go_out": Wording(
        "Mixed canastas to go out",
        "How many mixed canastas must be among those for going out?",
        lambda r: _among_them(r.mixed_canastas_to_go_out, "mixed canasta"),
        {0: ValueWording("None", "You do not need a mixed canasta to go out.")},
    ),
    "wild_canastas_to_go_out": Wording(
        "Wild canastas to go out",
        "How many wild canastas must be among those for going out?",
        lambda r: _among_them(r.wild_canastas_to_go_out, "wild canasta"),
        {0: ValueWording("None", "You do not need a wild canasta to go out.")},
    ),
    "sambas_to_go_out": Wording(
        "Sambas to go out",
        "How many of the canastas for going out must be sambas?",
        lambda r: _among_them(r.sambas_to_go_out, "samba"),
        {0: ValueWording("None", "You do not need a samba to go out.")},
    ),
    "unfinished_melds_bar_going_out": yes_or_no(
        "Melds to finish first",
        "Must sevens, aces without wild cards and a wild meld be finished before you go out?",
        _to_finish,
        "An unfinished meld does not stop your side from going out.",
    ),
    "partner_must_be_in_foot": yes_or_no(
        "Waiting for partner's foot",
        "Must partner have played from the foot before you go out?",
        lambda r: (
            f"You may not go out until {'each partner' if r.seats > 2 * r.sides else 'partner'} "
            "has played at least part of a turn from the foot."
        ),
        "You may go out even if partner has not reached the foot.",
    ),
    "must_discard": yes_or_no(
        "The last discard",
        "Must you finish with a discard when you go out?",
        "You must keep one card for a last discard when you go out.",
        _no_discard_needed,
    ),
    "last_discard_forbidden": yes_or_no(
        "No last discard",
        "Must you meld every card to go out, with no discard?",
        _MELD_EVERY_CARD,
        "Your last card may be a discard when you go out.",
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
    "ask_before_drawing": yes_or_no(
        "When to ask partner",
        "May you ask “May I go out?” before you have drawn?",
        "You may ask “May I go out?” before or after you draw, but not once you have melded in "
        "that turn.",
        lambda r: (
            "You may ask “May I go out?” only after drawing or taking the pile"
            f"{', or on picking up your foot' if r.foot_size else ''}."
        ),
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
        _showing,
        "There are no special hands.",
    ),
    "special_hand_list": Wording(
        "The list of special hands",
        "Which special hands do you play, and what does each earn?",
        _special_hands,
        {(): ValueWording("The usual four", _special_hands)},
    ),
    "special_hands_after_partner_opens": yes_or_no(
        "A special hand after partner opens",
        "Does a special hand still count in your first turn after partner has opened?",
        "A special hand still counts in your first turn after partner has opened.",
        "Once partner has opened, it is too late for a special hand.",
    ),
}
