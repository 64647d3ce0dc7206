"""An app for trying the card table by itself. The position and the settings are in the link."""

from random import Random

import streamlit as st
import yaml

from trainer.engine.judge import judge
from trainer.engine.play import Group, Play
from trainer.formats.positions import position_from
from trainer.notation.cards import read_cards, write_cards
from trainer.ui.game import scores
from trainer.ui.runtime.clipboard import copy_box
from trainer.ui.runtime.downloads import download_button
from trainer.ui.runtime.scroll import bring_into_view, start_at_top
from trainer.ui.shell import Page, run_app
from trainer.ui.table import (
    CHECK,
    Allow,
    CardGroup,
    CardRow,
    Feedback,
    FeedbackLine,
    GameTable,
    Seat,
    Tone,
    card_picker,
    card_table,
    pick_cards,
    show_cards,
)
from trainer.ui.visitor import settings
from trainer.ui.widgets import links, text
from trainer.ui.widgets.header import name_rules
from trainer.wording.faults import explain


def table():
    query = st.query_params
    written = yaml.load(query.get("position", "hand: K K K"), yaml.BaseLoader)
    position = position_from(written, settings.rulebooks())
    moves = st.session_state.setdefault("moves", [])

    def respond(move):
        moves.append(move)
        if move.button == "Show me":
            play = Play(lay=(Group(position.hand[:3]),))
            return Feedback(Tone.NOTE, ["Here is one way."], show=play)
        if move.button != CHECK:
            return Feedback(Tone.NOTE, [f"You pressed {move.button}"])
        verdict = judge(position, move.play)
        if verdict.legal:
            melds = " / ".join(sorted(map(str, verdict.after.ours)))
            return Feedback(Tone.SOLVED, [melds, f"Discard: {move.play.discard}"])
        book = position.rules.book
        lines = [
            FeedbackLine(explain(f, position), book.cite(f.rule, f.option)) for f in verdict.faults
        ]
        return Feedback(Tone.ILLEGAL, lines, faults=verdict.faults)

    if moves and "banner" in query:
        text.notice("This was not here before.")
    card_table(
        position,
        key="table",
        allow=Allow(int(query.get("allow", Allow.PLAY.value))),
        see_pile="see_pile" in query,
        buttons=query.get_all("button"),
        seats=[Seat(name, 11, to_play=not n) for n, name in enumerate(query.get_all("seat"))],
        respond=respond,
    )
    text.paragraph(f"Moves received: {len(moves)}")


def game():
    """At a deal that is set up as in `tests.engine.game.tables`. The others wait for a tap."""
    from tests.engine.game import tables
    from tests.ui.game.support import sit_at, with_feet

    if "controls" not in st.session_state:
        written = yaml.safe_load(st.query_params["deal"])
        rules, feet = tables.rules(written.pop("rules")), written.pop("feet", ())
        deal = tables.table(rules, **written)
        st.session_state.controls = sit_at(with_feet(deal, *feet) if feet else deal)
    controls, shown = st.session_state.controls, GameTable("game")
    name_rules(controls.match.game.rules)
    move = shown.move(controls.scene())
    said = controls.respond(move) if move else None
    if controls.score_shown:
        scores.result(controls.match)
    else:
        shown.show(controls.scene(), said)


def picker():
    def respond(picked):
        wrong = tuple(card for card in picked.cards if not card.is_wild)
        return Feedback(
            Tone.SHORT if wrong else Tone.SOLVED, [write_cards(picked.cards)], wrong=wrong
        )

    pick_cards(read_cards("K 2 9 Jk"), key="pick", respond=respond)
    rules = settings.rulebooks()[st.query_params.get("rules", "classic")].rules()
    cards = card_picker("Your cards", rules, key="picker")
    text.paragraph(f"Built: [{' '.join(map(str, cards))}]")


def words():
    written = st.query_params.get("text", "")
    with st.container(key="written"):
        text.heading(written)
        text.paragraph(written)
        text.notice(written)
        show_cards([CardRow([CardGroup(read_cards("A K Q J 10 9 8 7 6 5 4 B3 R3 2 Jk"), written)])])
        st.button(text.label(written))
    links.link("picker", "To the picker", rules="samba")


def plumbing():
    def count():
        st.session_state["taps"] = st.session_state.get("taps", 0) + 1

    st.button("Count", on_click=count)
    st.toggle("Switch")
    heading = st.text_input("Heading")
    download_button("Download", lambda: f"Heading: {heading}", "Zoë’s.txt", "text/plain")
    download_button("Save a big one", lambda: Random(1).randbytes(16 * 10**6), "big", "text/plain")
    copy_box("http://192.168.1.20:8501/homework?set=a&b", key="link")
    text.paragraph(f"Taps: {st.session_state.get('taps', 0)}.")


def scroll():
    def gap():
        st.html('<div style="height: 2000px"></div>')

    step = st.session_state.setdefault("step", 1)
    text.heading(f"Step {step}")
    gap()
    st.button("Next", on_click=st.session_state.update, args=({"step": step + 1},))
    if st.button("Stay"):
        text.paragraph("Still here.")
    if st.button("Ask"):
        gap()
        with st.container():
            text.paragraph("Are you sure?")
            bring_into_view("question")
    start_at_top(str(step))


def focus():
    text.heading("Focus")
    with st.container(key="some-parts", horizontal=True):
        st.button("Open part", type="primary")
        st.button("Other part")
    done = {"disabled": "done" in st.session_state, "args": ({"done": True},)}
    st.button("Once", on_click=st.session_state.update, **done)
    st.button("Following")
    st.html('<div style="height: 300px"></div>')
    st.button("Behind the bar")
    st.html('<div style="height: 2000px"></div>')
    st.html('<div style="position: fixed; inset: 500px 0 0; z-index: 9; background: red"></div>')


def broken():
    raise RuntimeError("a secret of the server's")


PAGES = (table, game, picker, words, plumbing, scroll, focus, broken)
run_app([Page(show.__name__, show.__name__, show) for show in PAGES])
