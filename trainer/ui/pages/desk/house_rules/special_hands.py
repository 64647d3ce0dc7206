"""The list of special hands: each with its award and an example, and one open to be changed."""

from typing import Any

import streamlit as st

from trainer.engine.cards import Card, Cards, Rank, copies, in_order
from trainer.engine.hand_shapes import (
    LONGEST_NAME,
    LONGEST_SHAPE,
    SPECIAL_HAND,
    SpecialHandRule,
    split_shapes,
)
from trainer.engine.options import MOST_SPECIAL_HANDS
from trainer.engine.rulebook import Rules
from trainer.engine.rules.special_hands import Need, nearest_special_hands, special_hands_of
from trainer.files.problems import InputError
from trainer.files.validation import validate
from trainer.rulebooks.consistency import answered
from trainer.rulebooks.house import Clause, House
from trainer.rulebooks.typed_options import SpecialHandModel
from trainer.ui.pages.desk.house_rules.drafts import HouseDraft
from trainer.ui.runtime.slots import slot
from trainer.ui.table import CardRow, show_cards
from trainer.ui.widgets import text, words
from trainer.wording.cards import figure, listed, sentence
from trainer.wording.special_hands import shape_in_words

_Hands = tuple[SpecialHandRule, ...]

_BOXES = {"name": "Its name", "award": "What it earns", "shape": f"Its {SPECIAL_HAND} cards"}
_TICKS = {
    "wild_group": "One of the groups may be all twos or all jokers",
    "wins_game": "It wins the game at once",
}
_SHAPES = (
    "Give the size of each group, as in “4, 4, 3, 3”. Name the cards where they matter, as in "
    "“2 aces, 2 sevens, 2 like wilds, 4 pairs” or “ace to king, 1 joker”. Like wilds are all twos "
    "or all jokers, and “5 wilds” may be a mixture. Put “or” between two ways to make the hand."
)


def hands_at(rules: Rules) -> _Hands:
    return special_hands_of(rules.changed(special_hands=True))


def hand_list(draft: HouseDraft, clause: Clause) -> None:
    rules = draft.house.book.rules(clause.players)
    hands = hands_at(rules)
    words.keep(hand.name for hand in hands)
    opened = draft.open_hands.get(clause)
    for place, hand in enumerate(hands):
        with st.container(border=place == opened):
            if place == opened:
                _form(draft, clause, place)
            else:
                _line(draft, clause, place, hand)
    with st.container(border=opened == len(hands)):
        if opened == len(hands):
            _form(draft, clause, opened)
        elif len(hands) < MOST_SPECIAL_HANDS:
            key, adding = draft.key_for(clause, "add"), (draft, clause, len(hands))
            st.button("Add a special hand", key=key, on_click=_open, args=adding)


def _line(draft: HouseDraft, clause: Clause, place: int, hand: SpecialHandRule) -> None:
    award = figure(hand.award) + (", and the game" if hand.wins_game else "")
    with st.container(horizontal=True, vertical_alignment="center", gap="small"):
        st.button(
            text.label(f"Change {hand.name}"),
            key=draft.key_for(clause, f"change-{hand.id}"),
            on_click=_open,
            args=(draft, clause, place),
            width=200,
        )
        with st.container():
            text.paragraph(f"{award}: {shape_in_words(hand)}.", small=True)


def _open(draft: HouseDraft, clause: Clause, place: int | None) -> None:
    """What is typed for one hand is never dropped by a tap on another."""
    if clause not in draft.rejected:
        draft.open_hands[clause] = place


def _form(draft: HouseDraft, clause: Clause, place: int) -> None:
    rules = draft.house.book.rules(clause.players)
    hand = next(iter(hands_at(rules)[place:]), None)
    saved = dict.fromkeys(_BOXES, "") | dict.fromkeys(_TICKS, False)
    shown = draft.typed(clause, dict(hand) | {"award": figure(hand.award)} if hand else saved)
    keys = {part: draft.widget(clause, shown[part], f"{place}-{part}") for part in saved}

    def changed() -> None:
        typed = {part: st.session_state[key] for part, key in keys.items()}
        draft.answer(clause, typed, lambda house: with_hand(house, clause, place, typed))

    def remove() -> None:
        draft.answer(clause, None, lambda house: with_hand(house, clause, place, None))
        _open(draft, clause, None)

    box: dict[str, Any] = {"on_change": changed, "autocomplete": "off"}
    with st.container(horizontal=True):
        st.text_input(_BOXES["name"], key=keys["name"], max_chars=LONGEST_NAME, width=240, **box)
        st.text_input(_BOXES["award"], key=keys["award"], max_chars=9, width=130, **box)
    st.text_input(_BOXES["shape"], key=keys["shape"], max_chars=LONGEST_SHAPE, **box)
    text.paragraph(_SHAPES, small=True)
    for part, label in _TICKS.items():
        st.checkbox(label, key=keys[part], on_change=changed)
    with slot():
        if clause in draft.rejected:
            begun = all(shown[part].strip() for part in _BOXES)
            text.notice(draft.rejected[clause][1], "problem" if begun else "note")
        elif hand:
            _example(rules, hand)
    with st.container(horizontal=True):
        key = draft.key_for(clause, f"{place}-done")
        st.button("Done", key=key, on_click=_open, args=(draft, clause, None))
        st.button("Remove this hand", key=f"{key}-remove", on_click=remove)


def with_hand(house: House, clause: Clause, place: int, typed: dict[str, Any] | None) -> House:
    """With None, the hand at that place is removed. Raises `InputError`."""
    before = hands_at(house.book.rules(clause.players))
    hands = (*before[:place], *([_read(typed)] if typed else []), *before[place + 1 :])
    if len({hand.id for hand in hands}) < len(hands):
        raise InputError("Another special hand has that name already.")
    usual = house.with_value(clause, house.usual(clause))
    if not hands:
        return answered(usual, {clause._replace(option="special_hands"): False})
    as_usual = hands == hands_at(usual.book.rules(clause.players))
    return usual if as_usual else answered(house, {clause: hands})


def _read(typed: dict[str, Any]) -> SpecialHandRule:
    if empty := [label.lower() for part, label in _BOXES.items() if not typed[part].strip()]:
        raise InputError(f"Still to fill in: {listed(empty)}.")
    try:
        return SpecialHandRule(**dict(validate(SpecialHandModel, typed)))
    except InputError as error:
        part, _, why = error.problems[0].message.partition(": ")
        raise InputError(f"{_BOXES[part]}: {why}") from None


def _example(rules: Rules, hand: SpecialHandRule) -> None:
    text.paragraph(f"{sentence(shape_in_words(hand))}.")
    if ways := example_hands(rules, hand):
        show_cards(
            [CardRow(way, "Or" if n else "For example") for n, way in enumerate(ways)], small=True
        )
    if len(ways) < len(hand.shapes):
        text.notice("Your packs don’t hold enough of those cards for that.", "warning")


def example_hands(rules: Rules, hand: SpecialHandRule) -> list[list[Cards]]:
    """In groups, for each of its shapes that the packs can hold."""
    ways = []
    for shape in split_shapes(hand.shape):
        alone = (hand.model_copy(update={"shape": shape}),)
        table = rules.changed(special_hands=True, special_hand_list=alone)
        for near in nearest_special_hands(table, ()):
            groups = [_cards(need, rules.packs) for need in near.groups]
            odd = tuple(group[0] for group in groups if len(group) == 1)
            ways.append([group for group in groups if len(group) > 1] + ([odd] if odd else []))
    return ways


def _cards(need: Need, packs: int) -> Cards:
    ranks = sorted(need.ranks, key=lambda rank: rank is Rank.JOKER)
    held = [rank for n in range(SPECIAL_HAND) for rank in ranks if n < copies(rank, packs)]
    return in_order(tuple(Card(rank) for rank in held[: need.size]))
