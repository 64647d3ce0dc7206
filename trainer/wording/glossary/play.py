"""Words for the table and the play."""

from trainer.analysis.compare.relevance import can_freeze
from trainer.engine.rulebook import Rules
from trainer.engine.rules import concealed
from trainer.wording import phrases
from trainer.wording.cards import counted, figure, joined
from trainer.wording.glossary.model import Word
from trainer.wording.options import is_relevant, state

# A custom of speech, whatever the table's minimums.
_VULNERABLE = 3000
_FORCING = "Once the stock is gone, discarding a card that the next player has to take."


def _frozen(rules: Rules) -> str:
    if rules.natural_pair_always:
        return (
            "A pile that only a natural pair can take. At your table that is every pile: "
            "you always need two naturals from your hand that match the top card."
        )
    return (
        "A pile that you can take only with a natural pair that matches its top card. "
        f"{phrases.what_freezes(rules)}"
    )


def _taking(rules: Rules) -> str:
    always = rules.natural_pair_always
    how = (
        state(rules, "natural_pair_always") if always else phrases.ways_to_take_an_open_pile(rules)
    )
    frozen = " A frozen one needs the natural pair." if can_freeze(rules) else ""
    return (
        "Instead of drawing, you meld the pile's top card and pick up "
        f"{phrases.cards_picked_up(rules)}. {how}{frozen}"
    )


def _taking_more(rules: Rules) -> str:
    full = phrases.no_room_for_a_pair(rules) if rules.closed_canastas else ""
    options = ("wild_pair_takes_pile", "top_card_onto_sequence", "smallest_pile")
    return joined(full, phrases.unusual(rules, *options))


def _blocked(rules: Rules) -> str:
    return (
        f"A pile with {phrases.what_blocks(rules)} on top. Nobody can take it until the next "
        "discard covers that card."
    )


def _opening(rules: Rules) -> str:
    least = rules.minimum(0)
    start = f", which is {figure(least)} points at the start of a game" if least else ""
    return (
        "The first cards that your side melds in a deal. They may be one meld or several, and "
        f"together they must reach the minimum{start}."
    )


def _opening_rules(rules: Rules) -> str:
    return joined(
        phrases.unusual(rules, "opening_needs_pure_meld"),
        "" if rules.mixed_canasta_in_opening else state(rules, "mixed_canasta_in_opening"),
        phrases.unusual(rules, "canasta_waives_minimum"),
    )


def _minimum(rules: Rules) -> str:
    fewest = "The fewest points that your side may open with."
    if rules.deals:
        return joined(fewest, state(rules, "minimums_by_deal"))
    below = state(rules, "minimum_below_zero") if rules.minimum(-1) != rules.minimum(0) else ""
    return joined(fewest, state(rules, "minimums"), below)


def _concealed(rules: Rules) -> str:
    options = ("concealed_bonus", "concealed_waives_minimum")
    said = [state(rules, option) for option in options if is_relevant(rules, option)]
    return " ".join([phrases.concealed(rules), *said])


def _going_out_more(rules: Rules) -> str:
    bars = phrases.unusual(rules, "unfinished_melds_bar_going_out", "partner_must_be_in_foot")
    return joined(bars, state(rules, "going_out_bonus"))


def _asking(rules: Rules) -> str:
    first = phrases.unusual(rules, "first_answer_is_no")
    return f"What you ask partner before you end the deal. {state(rules, 'asking_partner')} {first}"


WORDS = (
    Word(
        "Pile",
        "pack, discard pile, tray",
        "The cards that have been discarded, face up beside the stock. Only the top one shows.",
        more="Tables call it “pile” or “pack”, or “tray” after the holder that it sits in.",
    ),
    Word(
        "Pack of cards",
        "deck",
        lambda r: f"A full set of 52 playing cards, and its jokers. {state(r, 'packs')}",
    ),
    Word(
        "Stock",
        "draw pile",
        "The face-down cards in the middle of the table, which you draw from.",
        more=lambda r: state(r, "stock_gone"),
    ),
    Word(
        "Upcard",
        "up card",
        lambda r: state(r, "upcard"),
        lambda r: r.upcard != "none",
        "The card turned up after the deal to start the pile.",
    ),
    Word("Top card", "", "The card that shows on the pile. To take the pile, you must meld it."),
    Word(
        "Taking the pile",
        "taking the pack, picking up, claim",
        _taking,
        more=_taking_more,
    ),
    Word(
        "Frozen pile",
        "freeze, stopped pile",
        _frozen,
        lambda r: r.pile_freezes,
        "A pile that is harder to take, because a wild card has been discarded into it.",
        more=lambda r: (
            ""
            if r.natural_pair_always
            else "The wild card is laid crosswise as a reminder, until somebody takes the pile."
        ),
    ),
    Word(
        "Blocked pile",
        "",
        _blocked,
        phrases.what_blocks,
        "A pile that its top card keeps anybody from taking.",
    ),
    Word(
        "Empty pile",
        "empty tray",
        lambda r: (
            "What is left when somebody has taken every card in the pile"
            f"{', and how the deal begins' if r.upcard == 'none' else ''}. "
            f"{state(r, 'empty_pile_guarded')}"
        ),
    ),
    Word(
        "Draw",
        "",
        lambda r: (
            f"The start of your turn: take {counted(r.draw, 'card')} from the stock, unless you "
            "take the pile instead."
        ),
    ),
    Word(
        "Discard",
        "throw",
        "To end your turn by putting one card from your hand face up on the pile.",
        more=lambda r: state(r, "wild_discard_barred"),
    ),
    Word(
        "Safe discard",
        "safe throw",
        "A discard that is unlikely to let the next player take the pile.",
    ),
    Word("Turn", "", "A draw, then any melds you wish to make, then a discard."),
    Word(
        "Lay-down",
        "lay, lay off",
        "All the cards that you meld in one turn, new melds and additions alike.",
    ),
    Word(
        "Opening",
        "open, go down, going down, initial meld, first meld",
        _opening,
        more=_opening_rules,
    ),
    Word("Minimum", "minimum count", _minimum),
    Word(
        "Vulnerable",
        "",
        lambda r: (
            f"Said of a side with {figure(_VULNERABLE)} points or more. At your table a side on "
            f"{figure(_VULNERABLE)} exactly needs {figure(r.minimum(_VULNERABLE))} to open."
        ),
        lambda r: not r.deals,
        f"Said of a side with {figure(_VULNERABLE)} points or more, where that raises its minimum.",
    ),
    Word(
        "Talon",
        "bonus cards, wing",
        lambda r: f"Extra cards as a reward for opening. {state(r, 'talons')}",
        lambda r: any(r.talons),
        "Extra cards from the stock, as a reward for opening.",
    ),
    Word(
        "Turn card",
        "",
        lambda r: f"A marker near the end of the stock. {state(r, 'cards_under_turn_card')}",
        lambda r: r.cards_under_turn_card and any(r.talons),
        "A marker near the end of the stock, after which no talon is drawn.",
    ),
    Word(
        "Going out",
        "go out",
        lambda r: (
            f"Playing the last card from your {'foot' if r.foot_size else 'hand'}, which ends the "
            "deal. Your side needs "
            f"{phrases.canastas_for_going_out(r)} for that. {state(r, 'must_discard')}"
        ),
        more=_going_out_more,
    ),
    Word(
        "Concealed hand",
        "going out concealed",
        _concealed,
        lambda r: concealed.is_recognised(r) or not r.foot_size,
        "Going out in one turn, with nothing melded before.",
    ),
    Word(
        "May I go out?",
        "asking partner, permission",
        _asking,
        lambda r: r.has_partner,
        "What a player asks partner before going out.",
    ),
    Word(
        "Forcing",
        "",
        _FORCING,
        lambda r: r.stock_gone == "forcing",
        _FORCING,
        more=lambda r: state(r, "stock_gone"),
    ),
    Word(
        "Hand",
        "",
        lambda r: f"The cards that you hold. {state(r, 'hand_size')} Some also call a deal a hand.",
    ),
    Word(
        "Foot",
        "second hand",
        lambda r: (
            f"Your second hand, of {counted(r.foot_size, 'card')}. It waits face down, and nobody "
            "looks at it until your first hand is used up. You can go out only from your foot."
        ),
        lambda r: r.foot_size,
        "In Hand and Foot, a second hand that waits face down until the first is used up.",
        more=f"{phrases.INTO_THE_FOOT} A foot that you never reach counts against you.",
    ),
    Word(
        "Signal",
        "signalling, signaling",
        "A discard that tells partner something about your hand. It is a custom at some tables, "
        "and never a rule.",
        lambda r: r.has_partner,
        "A discard that tells partner something about your hand.",
    ),
)
