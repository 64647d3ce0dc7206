"""The options for bonuses, penalties and the end of the game."""

from collections.abc import Hashable

from trainer.engine.melds import CANASTA
from trainer.engine.rulebook import Rules
from trainer.wording.cards import figure, listed, number, sentence
from trainer.wording.options.model import Says, ValueWording, Wording, threes, yes_or_no


def _bonus(option: str, title: str, what: str, *, usual: str = "", question: str = "") -> Wording:
    """`usual` is what it scores as when it has no figure of its own."""
    question = question or f"What does {what} earn?"
    what = sentence(what)
    choices: dict[Hashable, ValueWording] = {0: ValueWording("Nothing", f"{what} earns no bonus.")}
    if usual:
        choices[None] = ValueWording("No special bonus", f"{what} scores like any other {usual}.")
    return Wording(
        title, question, lambda r: f"{what} earns {figure(getattr(r, option))}.", choices
    )


def _penalty(title: str, question: str, says: Says, none: str) -> Wording:
    return Wording(title, question, says, {0: ValueWording("Nothing", none)})


def _three_totals(rules: Rules) -> str:
    totals = [
        f"{figure(total)} for {number(n)}" for n, total in sorted(rules.three_bonus_totals.items())
    ]
    which = "Threes of one colour" if rules.black_threes_laid_out else "Red threes"
    if not totals:
        return f"{which} count the same each, however many a side has."
    return f"{which} together count {listed(totals)}."


def _threes_count(rule: str) -> Says:
    return lambda r: f"Your side's {threes(r)}s {rule}."


def _aces_or_sevens(rules: Rules) -> str:
    return f"A natural canasta of aces{' or of sevens' if rules.sevens_bonus is None else ''}"


def _in_hand(rules: Rules) -> str:
    return "left in your hand or foot" if rules.foot_size else "left in your hand"


SCORING = {
    "target": Wording(
        "Winning score",
        "What score ends the game?",
        lambda r: f"The game ends after the deal in which a side reaches {figure(r.target)}.",
    ),
    "eights_and_nines_count_five": yes_or_no(
        "Eights and nines",
        "Do eights and nines count only 5 each?",
        "Eights and nines count 5 each, like the lower cards.",
        "Eights and nines count 10 each, like the tens and picture cards.",
    ),
    "natural_canasta_bonus": _bonus(
        "natural_canasta_bonus", "Natural canasta", "a natural canasta"
    ),
    "mixed_canasta_bonus": _bonus("mixed_canasta_bonus", "Mixed canasta", "a mixed canasta"),
    "aces_or_sevens_bonus": Wording(
        "Canasta of aces or sevens",
        "What does a natural canasta of aces or of sevens earn?",
        lambda r: f"{_aces_or_sevens(r)} earns {figure(r.aces_or_sevens_bonus or 0)}.",
        {
            0: ValueWording("Nothing", lambda r: f"{_aces_or_sevens(r)} earns no bonus."),
            None: ValueWording(
                "No special bonus",
                lambda r: f"{_aces_or_sevens(r)} scores like any other natural canasta.",
            ),
        },
    ),
    "sevens_bonus": Wording(
        "Canasta of sevens",
        "What does a natural canasta of sevens earn, if it has a bonus all its own?",
        lambda r: f"A natural canasta of sevens earns {figure(r.sevens_bonus or 0)}.",
        {
            0: ValueWording("Nothing", "A natural canasta of sevens earns no bonus."),
            None: ValueWording(
                "No bonus of its own", "A natural canasta of sevens scores the same as one of aces."
            ),
        },
    ),
    "samba_bonus": _bonus("samba_bonus", "Samba", "a samba"),
    "wild_canasta_bonus": _bonus(
        "wild_canasta_bonus",
        "Wild canasta",
        "a canasta of wild cards",
        question=f"What does a canasta of {number(CANASTA)} wild cards earn?",
    ),
    "wild_canasta_all_jokers_bonus": _bonus(
        "wild_canasta_all_jokers_bonus",
        "Wild canasta with every joker",
        "a wild canasta with all the jokers",
        usual="wild canasta",
        question="What does a wild canasta earn when it has all the jokers?",
    ),
    "wild_canasta_no_joker_bonus": _bonus(
        "wild_canasta_no_joker_bonus",
        "Wild canasta with no joker",
        "a wild canasta with no joker",
        usual="wild canasta",
        question="What does a wild canasta earn when it is all twos?",
    ),
    "going_out_bonus": _bonus("going_out_bonus", "Going out", "going out"),
    "concealed_bonus": Wording(
        "Going out concealed",
        "How much more does going out concealed earn?",
        lambda r: f"Going out concealed earns {figure(r.concealed_bonus)} more.",
        {0: ValueWording("Nothing", "Going out concealed earns nothing extra.")},
    ),
    "exact_cut_bonus": _bonus(
        "exact_cut_bonus", "A perfect cut", "cutting exactly the number of cards to be dealt"
    ),
    "garbage_hand_bonus": _bonus(
        "garbage_hand_bonus", "The garbage hand", "the special hand called garbage"
    ),
    "three_bonus": Wording(
        "Each three",
        "What does one red three on the table count?",
        lambda r: f"A {threes(r)} on the table counts {figure(r.three_bonus)}.",
    ),
    "three_bonus_totals": Wording(
        "Several threes",
        "What do several red threes count together, where it is not simply so much each?",
        _three_totals,
        {(): ValueWording("Always so much each", _three_totals)},
    ),
    "threes_count": Wording(
        "Threes for or against",
        "When do the threes on the table count against a side?",
        choices={
            "minus-unless-melded": ValueWording(
                "When it has not melded",
                _threes_count("count for it if it has melded, and against it if not"),
            ),
            "always-plus": ValueWording(
                "Never", _threes_count("count for it, even if it never melded")
            ),
            "minus-unless-two-canastas": ValueWording(
                "When it has fewer than two canastas",
                _threes_count("count against it unless it has two canastas"),
            ),
            "by-canastas": ValueWording(
                "When it has no canasta; with one they count nothing",
                _threes_count(
                    "count against it with no canasta, nothing with one, and for it with two"
                ),
            ),
        },
    ),
    "melds_minus_without_canasta": yes_or_no(
        "Melds without a canasta",
        "Do a side's melded cards count against it if it has no canasta?",
        "If your side has no canasta, its melded cards count against it.",
        "Melded cards count for your side, even if it has no canasta.",
    ),
    "held_red_three_penalty": _penalty(
        "A red three left in the hand",
        "What does a red three cost if it is still in a hand at the end?",
        lambda r: f"A red three {_in_hand(r)} costs {figure(r.held_red_three_penalty)}.",
        "There is no fine for a red three left in your hand.",
    ),
    "held_red_three_changes_sides": yes_or_no(
        "Losing a red three",
        "Does a player who fails to lay out a red three lose it to the opponents?",
        "If you discard while holding a red three, it goes to your opponents.",
        "A red three that you fail to lay out does not go to your opponents.",
    ),
    "held_black_three_penalty": _penalty(
        "A black three left in the hand",
        "What does a black three cost if it is still in a hand at the end?",
        lambda r: f"A black three {_in_hand(r)} costs {figure(r.held_black_three_penalty)}.",
        "A black three left in your hand costs nothing.",
    ),
    "held_aces_or_sevens_penalty": _penalty(
        "Aces or sevens left in the hand",
        "What is the penalty for being caught with three or more aces, or sevens?",
        lambda r: (
            f"Three or more aces left in one hand cost an extra "
            f"{figure(r.held_aces_or_sevens_penalty)}, and so do three or more sevens."
        ),
        "Aces and sevens left in your hand cost only their card values.",
    ),
    "unfinished_aces_or_sevens_penalty": _penalty(
        "Unfinished aces or sevens",
        "What is the penalty for an unfinished meld of sevens, or of aces without wild cards?",
        lambda r: (
            f"An unfinished meld of sevens costs {figure(r.unfinished_aces_or_sevens_penalty)}, "
            "and so does one of aces without wild cards."
        ),
        "There is no penalty for an unfinished meld of aces or sevens.",
    ),
    "unfinished_wild_meld_penalty": _penalty(
        "An unfinished wild meld",
        "What is the penalty for a wild meld that never became a canasta?",
        lambda r: f"An unfinished wild meld costs {figure(r.unfinished_wild_meld_penalty)}.",
        "There is no penalty for an unfinished wild meld.",
    ),
    "unfinished_all_jokers_penalty": Wording(
        "An unfinished wild meld with every joker",
        "What is the penalty for an unfinished wild meld that has all the jokers?",
        lambda r: (
            "An unfinished wild meld with all the jokers costs "
            f"{figure(r.unfinished_all_jokers_penalty or 0)}."
        ),
        {
            0: ValueWording(
                "Nothing", "An unfinished wild meld with all the jokers costs nothing."
            ),
            None: ValueWording(
                "The same as any other",
                "An unfinished wild meld scores the same whether or not it has all the jokers.",
            ),
        },
    ),
    "point_penalties": yes_or_no(
        "Point penalties",
        "Do slips such as drawing out of turn cost points?",
        "Slips such as drawing or melding out of turn cost points.",
        "Slips such as drawing out of turn are put right, and cost no points.",
    ),
    "settlement": yes_or_no(
        "Settling up",
        "Is the winning margin reckoned in hundreds?",
        "To settle up, round each total to the nearest hundred: the winners win by the difference, "
        "counted in hundreds.",
        "The final totals stand as they are, with no rounding.",
    ),
}
