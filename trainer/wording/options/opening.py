"""The options for a side's opening."""

from trainer.engine.rulebook import Rules
from trainer.wording.cards import counted, figure, listed
from trainer.wording.options.model import ValueWording, Wording, yes_or_no


def _minimums(rules: Rules) -> str:
    steps = [
        f"{figure(minimum) if minimum else 'nothing'} from {figure(start)}"
        for start, minimum in rules.minimum_steps
    ]
    return f"The opening minimum goes by your side's score: {listed(steps)}."


def _by_deal(rules: Rules) -> str:
    minimums = [figure(least) if least else "nothing" for least in rules.minimums_by_deal]
    in_turn = " in turn" if len(minimums) > 1 else ""
    return (
        f"A game is {counted(len(minimums), 'deal')}, opened with {listed(minimums)}{in_turn}, "
        "whatever the score."
    )


def _pure_meld(rules: Rules) -> str:
    said = "An opening must include a meld with no wild cards"
    if rules.wild_melds == "never":
        return f"{said}."
    if rules.wild_meld_is_pure:
        return f"{said}, or one of wild cards alone."
    return f"{said}, and a wild meld will not do instead."


def _keeps_two(rules: Rules) -> str:
    if rules.talon_spares_a_card and any(rules.talons):
        return (
            "Nobody opens and goes out in one turn: an opening must leave two cards in your hand, "
            "or just your discard if a talon follows."
        )
    if rules.foot_size:
        return (
            "Nobody opens and goes out in one turn: in your foot, an opening must leave you two "
            "cards."
        )
    return "An opening must leave two cards in your hand, so nobody opens and goes out in one turn."


def _top_card_left_out(rules: Rules) -> str:
    if rules.pair_counts:
        return (
            "To open by taking the pile, you need a good opening without the top card, though the "
            "pair that takes it counts."
        )
    return (
        "To open by taking the pile, you need a good opening without the top card and the pair "
        "that takes it."
    )


OPENING = {
    "minimums": Wording(
        "Opening minimums", "What must an opening be worth, as a side's score rises?", _minimums
    ),
    "minimum_below_zero": Wording(
        "Opening with a minus score",
        "What must an opening be worth when a side's score is below zero?",
        lambda r: f"A side with a minus score needs {figure(r.minimum(-1))} to open.",
        {0: ValueWording("No minimum", "A side with a minus score has no minimum to reach.")},
    ),
    "minimums_by_deal": Wording(
        "Minimums by the deal",
        "If a game is a set number of deals, what must an opening be worth in each?",
        _by_deal,
        {
            (): ValueWording(
                "We play to a winning score",
                "The opening minimum goes by your side's score, and the game is played to a "
                "winning score.",
            )
        },
    ),
    "canasta_waives_minimum": Wording(
        "Opening with a canasta",
        "Does a whole canasta open, even if its cards fall short of the minimum?",
        choices={
            "never": ValueWording("No", "A canasta does not excuse an opening from the minimum."),
            "any": ValueWording(
                "Yes, any canasta", "An opening with a canasta in it needs no minimum."
            ),
            "natural": ValueWording(
                "Only a canasta without wild cards",
                "An opening needs no minimum if it has a canasta without wild cards in it.",
            ),
            "natural-or-wild": ValueWording(
                "Only a natural canasta or a wild canasta",
                "An opening needs no minimum if it has a canasta of all naturals, or of all wild "
                "cards.",
            ),
        },
    ),
    "concealed_waives_minimum": yes_or_no(
        "Opening by going out",
        "After drawing from the stock, may you go out concealed without reaching the minimum?",
        "If you draw from the stock and go out concealed, you need no minimum.",
        "Going out in one turn does not excuse you from the minimum.",
    ),
    "opening_needs_pure_meld": yes_or_no(
        "A clean meld to open",
        "Must an opening include a meld that does not mix naturals with wild cards?",
        _pure_meld,
        "An opening need not include a meld without wild cards.",
    ),
    "wild_meld_is_pure": yes_or_no(
        "A wild meld as the clean meld",
        "Will a meld of wild cards alone do as the clean meld that an opening needs?",
        "A meld of wild cards alone will do as the clean meld in an opening.",
        "A meld of wild cards alone will not do as the clean meld in an opening.",
    ),
    "mixed_canasta_in_opening": yes_or_no(
        "A mixed canasta in the opening",
        "May an opening include a whole mixed canasta?",
        "An opening may include a whole mixed canasta.",
        "An opening may not include a whole mixed canasta.",
    ),
    "opener_keeps_two": yes_or_no(
        "Going out as you open",
        "Is going out barred in the turn when your side opens?",
        _keeps_two,
        "You may open and go out in the same turn.",
    ),
    "talon_spares_a_card": yes_or_no(
        "Opening down to one card",
        "If a talon is coming, may an opener keep just the one card to discard?",
        "An opener who is about to draw a talon need keep only the card to discard.",
        "An opener must keep two cards, even when a talon is coming.",
    ),
    "top_card_counts": yes_or_no(
        "Opening with the pile",
        "When you open by taking the pile, does its top card count towards the minimum?",
        "When you open by taking the pile, its top card counts towards the minimum, but the cards "
        "under it do not.",
        _top_card_left_out,
    ),
    "pair_counts": yes_or_no(
        "The pair in an opening",
        "When you open by taking the pile, does the pair from your hand count towards the minimum?",
        "When you open by taking the pile, the pair from your hand counts towards the minimum.",
        "When you open by taking the pile, the pair that takes it does not count towards the "
        "minimum.",
    ),
}
