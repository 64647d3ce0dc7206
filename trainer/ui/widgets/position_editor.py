"""Set up any position, by tapping or by typing."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import streamlit as st

from trainer.engine.cards import Cards
from trainer.engine.position import Stage
from trainer.engine.rulebook import Rules
from trainer.engine.rules.going_out import waits_for_partner
from trainer.files.problems import InputError
from trainer.notation.cards import write_cards
from trainer.ui.table import card_picker
from trainer.ui.visitor import settings
from trainer.ui.widgets import text, words
from trainer.ui.widgets.inputs import bound, radio, rulebook_box, tab_button
from trainer.ui.widgets.position_draft import Draft
from trainer.wording.cards import counted, shown

_PLACES = {
    "hand": "Your hand",
    "pile": "The pile",
    "ours": "Your side’s melds",
    "theirs": "Their melds",
    "others": "The third side’s melds",
    "next_holds": "Next player’s known cards",
}
_BOXES = {
    "score": "Your side’s score before this deal",
    "their_score": "Their score",
    "next_cards": "Cards in the next player’s hand",
    "stock": "Cards left in the stock",
    "our_threes": "Threes that your side has laid out",
    "their_threes": "Threes that they have laid out",
    "deal": "Which deal of the game is it?",
    "foot": "Where is your foot?",
    "next_foot": "Where is the next player’s foot?",
}
MELDS = ("ours", "theirs", "others")
_TYPING_HINTS = {
    "hand": "Such as: K K K 10 10 2 Joker",
    "pile": "Bottom card first, top card last",
    **dict.fromkeys(MELDS, "Such as: Q Q Q, 9 9 2"),
}
_TAP, _TYPE = "Tap the cards", "Type the cards"
_LONGEST_TEXT = 600


def problems_in(error: InputError) -> str:
    """A problem names a file's key. Here it names the box on the page, if there is one."""

    def box_for(key: re.Match[str]) -> str:
        label = (_PLACES | _BOXES).get(key[1])
        return f"{label}: " if label else ""

    return "\n\n".join(re.sub(r"^([a-z_]+): ", box_for, one.message) for one in error.problems)


def show_warnings(warnings: Iterable[str]) -> None:
    if messages := "\n\n".join(dict.fromkeys(warnings)):
        text.notice(messages, "warning", title="Is this what you meant?")


@dataclass
class PositionEditor:
    """Edits `draft`, which the page keeps. The page puts its parts together in its own way."""

    draft: Draft
    key: str

    def table(self) -> Rules:
        books, draft = settings.rulebooks(), self.draft
        rules = None
        with suppress(InputError):
            rules = draft.rules(books)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            chosen = bound(f"{self.key}-rules", rules and rules.book.id, self._choose_rulebook)
            rulebook_box("Rulebook", books, **chosen)
            if rules and len(rules.book.players) > 1:
                counts = {str(count): str(count) for count in rules.book.players}
                self.choice("players", "Players", counts, str(rules.players))
        return rules or settings.current_rules()

    def cards(self, rules: Rules, places: Mapping[str, str] | None = None) -> None:
        """`places` are keys of the draft with their labels: by default, a position's."""
        third_side = rules.sides > 2 or "others" in self.draft.written
        places = places or {p: name for p, name in _PLACES.items() if p != "others" or third_side}
        how = st.radio(
            "How",
            (_TAP, _TYPE),
            horizontal=True,
            key=f"{self.key}-how",
            # A typist comes back to type.
            persist_state="session",
            label_visibility="collapsed",
        )
        with st.container():
            if how == _TAP:
                self._tap_cards(rules, places)
                show_warnings(self.draft.warnings(*places, books=settings.rulebooks()))
            else:
                for place, label in places.items():
                    self.card_box(place, label, _TYPING_HINTS.get(place, ""))

    def _tap_cards(self, rules: Rules, places: Mapping[str, str]) -> None:
        place = next(iter(places))
        if len(places) > 1:
            place = radio(
                "Where do the cards go?",
                {name: text.label(label) for name, label in places.items()},
                horizontal=True,
                key=f"{self.key}-place",
                label_visibility="collapsed",
            )
        try:
            if place in MELDS:
                self._tap_melds(rules, place, places[place], self.draft.melds(place))
                return
            before = self.draft.cards(place)
        except InputError:
            # Typing that can't be read is put right where it was typed, and not thrown away.
            self.box(place, places[place])
            return
        label = words.said(places[place]) + (", top card last" if place == "pile" else "")
        cards = card_picker(label, rules, key=f"{self.key}-{place}-picker", cards=before)
        if cards != before:
            self.draft.set(place, write_cards(cards))

    def _tap_melds(self, rules: Rules, place: str, name: str, melds: list[Cards]) -> None:
        key = f"{self.key}-{place}-meld"
        chosen = st.session_state[key] = min(st.session_state.get(key, 0), len(melds))
        buttons = st.container(horizontal=True, key=f"{key}-parts")
        before = melds[chosen] if chosen < len(melds) else ()
        label = f"{name}: meld {chosen + 1}"
        cards = card_picker(label, rules, key=f"{key}-{chosen}-picker", cards=before)
        if cards != before:
            melds[chosen : chosen + 1] = [cards] if cards else []
            self.draft.set_melds(place, melds)
            if not cards:
                st.session_state[key] = len(melds)
                st.rerun()
        with buttons:
            for at, meld in enumerate([*melds, ()]):
                label = text.label(f"Meld {at + 1}: {shown(meld)}") if meld else "New meld"
                choose = partial(st.session_state.update, {key: at})
                tab_button(label, choose, here=at == chosen, key=f"{key}-{at}")

    def details(self, rules: Rules) -> None:
        stages = {Stage.MELD.value: "I have drawn", Stage.DRAW.value: "I have yet to draw"}
        self.choice("stage", "Where are you in the turn?", stages, Stage.MELD.value)
        if self._asks(bool(rules.deals), "deal"):
            self._deal(rules)
        if self._asks(not rules.deals, "score", "their_score"):
            with st.container(horizontal=True, vertical_alignment="bottom"):
                self.box("score", _BOXES["score"], "0")
                self.box("their_score", _BOXES["their_score"], "0")
        self._foot(rules, "foot", "partner_in_foot", "Has partner played from the foot?")
        with st.expander("More details"):
            self._more_details(rules)

    def _asks(self, matters: bool, *names: str) -> bool:
        """What makes no difference here is still shown once written, so that it can be undone."""
        return matters or any(name in self.draft.written for name in names)

    def _deal(self, rules: Rules) -> None:
        numbers = range(1, (rules.deals or 0) + 1)
        deals = {str(deal): f"Deal {deal} ({rules.minimum(0, deal)} to open)" for deal in numbers}
        written = self.draft.text("deal") or "1"
        deals = deals or {"1": "Deal 1"}
        deals.setdefault(written, text.label(f"Deal {written}"))
        self.choice("deal", _BOXES["deal"], deals, "1")

    def _foot(self, rules: Rules, name: str, partners: str, partners_label: str) -> None:
        if self._asks(rules.foot_size > 0, name):
            written = self.draft.text(name)
            places = {"": "Still waiting", "0": "Picked up"}
            if written != str(rules.foot_size):
                size = (
                    counted(int(written), "card")
                    if re.fullmatch("[0-9]{1,3}", written)
                    else written
                )
                places.setdefault(written, text.label(f"Waiting, with {size}"))
            self.choice(name, _BOXES[name], places)
        if waits_for_partner(rules):
            self.choice(partners, partners_label, {"": "Yes", "no": "Not yet"})

    def _more_details(self, rules: Rules) -> None:
        self.box("next_cards", _BOXES["next_cards"], f"{rules.hand_size}, as dealt")
        theirs = "Has the next player’s partner played from the foot?"
        self._foot(rules, "next_foot", "their_partner_in_foot", theirs)
        self.box("stock", _BOXES["stock"], "Plenty")
        if self._asks(rules.red_threes_laid_out, "our_threes", "their_threes"):
            self.card_box("our_threes", _BOXES["our_threes"], "Such as: 2 red threes")
            self.card_box("their_threes", _BOXES["their_threes"])
        asked = {"": "Not asked", "yes": "Yes", "no": "No"}
        self.choice("partner_says", "Partner’s answer to “May I go out?”", asked)
        melded = {"": "Yes, if my side has", "no": "No"}
        self.choice("melded", "Have you melded in this deal yourself?", melded)
        just_now = "Did your side open just now, by taking the pile?"
        self.choice("opened_this_turn", just_now, {"": "No", "yes": "Yes"})
        if self._asks(rules.talon_spares_a_card, "talon_due"):
            talon = "Did you open just now, with a talon to follow?"
            self.choice("talon_due", talon, {"": "No", "yes": "Yes"})
        if self._asks(rules.red_threes_laid_out, "may_discard"):
            last_three = "Was the stock’s last card a red three, so that you may not discard?"
            self.choice("may_discard", last_three, {"": "No", "no": "Yes"})

    def box(self, name: str, label: str, hint: str = "") -> None:
        written = self.draft.text(name)
        st.text_input(
            text.label(label),
            placeholder=words.said(hint),
            max_chars=max(_LONGEST_TEXT, len(written)),
            autocomplete="off",
            **self._bound(name, written),
        )

    def card_box(self, name: str, label: str, hint: str = "") -> None:
        # In a container, so that a warning doesn't displace the next box while it is typed in.
        with st.container():
            self.box(name, label, hint)
            show_warnings(self.draft.warnings(name, books=settings.rulebooks()))

    def choice(self, name: str, label: str, answers: Mapping[str, str], usual: str = "") -> None:
        written = self.draft.text(name)
        chosen = self._bound(name, written if written in answers else usual)
        radio(text.label(label), answers, horizontal=True, **chosen)

    def _bound(self, name: str, value: str) -> dict[str, Any]:
        return bound(f"{self.key}-{name}", value, partial(self.draft.set, name))

    def _choose_rulebook(self, book_id: str) -> None:
        books = settings.rulebooks()
        if book := books.get(book_id):
            self.draft.change_rulebook(book, books)
