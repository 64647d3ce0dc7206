"""The questions of the form, and those that a club is asked first."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from trainer.engine.options import Options
from trainer.wording.options import WORDING, Topic, topic_of


@dataclass(frozen=True)
class HouseQuestion:
    """Most set one option. One that sets several is known by the first."""

    title: str
    asks: str
    options: tuple[str, ...]
    # For a choice that sets several: what each answer sets. The others go back to the base's.
    answers: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.options[0]

    @property
    def topic(self) -> Topic:
        return topic_of(self.name)

    def answer_at(self, rules: Options) -> str:
        """The one of its `answers` that holds."""
        holds = (
            label
            for label, values in self.answers.items()
            if all(getattr(rules, option) == value for option, value in values.items())
        )
        return next(holds, next(iter(self.answers)))


CANASTAS = HouseQuestion(
    "Canastas to go out",
    "How many canastas of each kind does a side need to go out?",
    (
        *("canastas_to_go_out", "natural_canastas_to_go_out", "mixed_canastas_to_go_out"),
        *("wild_canastas_to_go_out", "sambas_to_go_out"),
    ),
)
HELD_THREES = HouseQuestion(
    "A three left in the hand",
    "What does a three cost if it is still in a hand at the end?",
    ("held_red_three_penalty", "held_black_three_penalty"),
)
_LAST_DISCARD = HouseQuestion(
    "The last discard",
    "When you go out, is a last discard needed?",
    ("must_discard", "last_discard_forbidden"),
    {
        "Needed": {"must_discard": True, "last_discard_forbidden": False},
        "Optional": {"must_discard": False, "last_discard_forbidden": False},
        "Forbidden": {"must_discard": False, "last_discard_forbidden": True},
    },
)
_TAKING = HouseQuestion(
    "Taking the pile",
    "What do you need to take the pile?",
    ("natural_pair_always", "natural_and_wild_take_pile"),
    {
        "Always a natural pair from your hand": {"natural_pair_always": True},
        "A natural pair, or your side’s meld of that rank": {
            "natural_pair_always": False,
            "natural_and_wild_take_pile": False,
        },
        "Either of those, or one natural and a wild card": {
            "natural_pair_always": False,
            "natural_and_wild_take_pile": True,
        },
    },
)
_JOINT = {o: one for one in (CANASTAS, HELD_THREES, _LAST_DISCARD, _TAKING) for o in one.options}
QUESTION_OF = {
    option: _JOINT.get(option) or HouseQuestion(wording.title, wording.question, (option,))
    for option, wording in WORDING.items()
}
QUESTIONS = [question for option, question in QUESTION_OF.items() if option == question.name]

_WITH_A_FOOT = (
    *("canastas_to_go_out", "wild_canasta_bonus", "must_discard", "hand_size", "foot_size"),
    *("packs", "minimums_by_deal", "pile_cards_taken", "natural_pair_always", "closed_canastas"),
)
_WITH_SEQUENCES = (
    *("top_card_onto_sequence", "several_sets", "wild_share", "canastas_to_go_out"),
    *("going_out_bonus", "target"),
)
_AMERICAN = (
    *("rule_of_five", "special_hands", "special_hand_list", "canasta_waives_minimum"),
    *("minimums_by_deal", "eighth_card_going_out", "held_red_three_penalty"),
    "unfinished_all_jokers_penalty",
)
_CLASSIC = (
    *("natural_pair_always", "closed_canastas", "canastas_to_go_out", "first_answer_is_no"),
    *("wild_melds", "target"),
)


def asked_first(base: Options) -> list[HouseQuestion]:
    """What clubs that play this sort of game most often vary."""
    if base.foot_size:
        names: tuple[str, ...] = _WITH_A_FOOT
    elif base.sequences:
        names = _WITH_SEQUENCES
    else:
        names = _AMERICAN if base.dead_ranks or base.pure_sevens else _CLASSIC
    return [QUESTION_OF[name] for name in names]
