"""Cards to look at: in a lesson, among the missed answers, in a list of plays."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import streamlit as st

from trainer.engine.cards import Cards
from trainer.engine.play import Group, Play
from trainer.ui.table.faces import spoken, suited
from trainer.ui.widgets import text


@dataclass(frozen=True)
class CardGroup:
    """Cards fanned together. `on` are cards already on the table, drawn paler before them."""

    cards: Cards
    caption: str = ""
    on: Cards = ()


@dataclass(frozen=True)
class CardRow:
    groups: Sequence[CardGroup | Cards]
    caption: str = ""

    @property
    def captioned(self) -> list[CardGroup]:
        return [one if isinstance(one, CardGroup) else CardGroup(one) for one in self.groups]


def show_cards(rows: Iterable[CardRow], *, small: bool = False) -> None:
    """Draws rows of groups of cards. Captions stay text, whoever wrote them."""
    st.html(cards_html(rows, small=small))


def cards_html(rows: Iterable[CardRow], *, small: bool = False) -> str:
    body = "".join(map(_row, rows))
    return f'<div class="ct-still{" ct-small" if small else ""}">{body}</div>'


def play_groups(play: Play) -> list[CardGroup]:
    """A play as the groups of one row."""
    groups = [_laid(group, "to take the pile" if play.lay else "") for group in play.claim]
    groups += [_laid(group, "afterwards" if play.claim else "") for group in play.lay]
    return groups + ([CardGroup((play.discard,), "discard")] if play.discard else [])


def _laid(group: Group, when: str) -> CardGroup:
    words = ("added" if group.on else "", when)
    return CardGroup(group.cards, " ".join(filter(None, words)), group.on)


def _row(row: CardRow) -> str:
    caption = f'<p class="ct-row-caption">{text.html(row.caption)}</p>' if row.caption else ""
    return (
        f'<div class="ct-row">{caption}<div class="ct-groups">{"".join(map(_group, row.captioned))}'
        "</div></div>"
    )


def _group(group: CardGroup) -> str:
    faces = "".join(
        f'<span class="ct-card{" ct-lying" if place < len(group.on) else ""}" data-face="{card}">'
        "</span>"
        for place, card in enumerate(suited(group.on + group.cards))
    )
    name = ", ".join(map(spoken, group.cards)) or "no cards"
    if group.on:
        name += f", on {', '.join(map(spoken, group.on))}"
    caption = f"<figcaption>{text.html(group.caption)}</figcaption>" if group.caption else ""
    return (
        f'<figure class="ct-group"><div class="ct-fan" role="img" aria-label="{name}">{faces}</div>'
        f"{caption}</figure>"
    )
