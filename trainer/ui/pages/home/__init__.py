"""The first page: one question for a newcomer, and one next step for everyone else."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

import streamlit as st

from trainer.engine.rulebook import Rules
from trainer.progress.next_step import next_step
from trainer.progress.practice.daily import daily_puzzle
from trainer.store.games import Listed
from trainer.store.learners.attempts import Attempt
from trainer.ui import assets
from trainer.ui.catalogue import catalogue, club_rulebook
from trainer.ui.homework.my_classes import homework_tiles
from trainer.ui.pages.home import welcome
from trainer.ui.visitor import settings
from trainer.ui.visitor.ladder import my_climb
from trainer.ui.visitor.learner import current_learner, my_attempts
from trainer.ui.visitor.progress import my_games, my_reviews
from trainer.ui.widgets import links, text, words
from trainer.ui.widgets.panels import narrow_page
from trainer.ui.widgets.practice_days import show_practice_days
from trainer.ui.widgets.rulebook_chooser import offer_clubs_rules
from trainer.ui.widgets.tiles import Tile, show_tiles
from trainer.wording.cards import counted


def page() -> None:
    narrow_page()
    st.html(assets.style(__file__, "home.css"))
    learner, attempts = current_learner(), my_attempts()
    wanted = st.query_params.get("show")
    if wanted == "other":
        welcome.other_rules()
    elif wanted == "american":
        with st.container(key="which-american"):
            welcome.which_american()
    elif wanted == "question" or not (learner or attempts or settings.has_rules()):
        welcome.question()
    else:
        name = f", {learner.name}" if learner and learner.name else ""
        words.keep([name])
        text.heading(f"Welcome{' back' if attempts else ''}{name}")
        with st.container(key="today"):
            _today(attempts)


def _today(attempts: Sequence[Attempt]) -> None:
    rules, played = settings.current_rules(), my_games()
    offer_clubs_rules()
    # This week's homework comes before anything that we would suggest.
    tiles = [*homework_tiles(), _next(attempts, played, rules), _daily(attempts, rules)]
    first = next(tile for tile in tiles if tile.action)
    show_tiles([first], "hero")
    show_tiles([replace(tile, action="") for tile in tiles if tile is not first], "rows")
    if attempts or played:
        show_practice_days(attempts, played)
        return
    again = {"Choose other rules": links.href(links.HOME, show="question")}
    offers = welcome.CODE_LINK if club_rulebook() else again | welcome.CODE_LINK
    st.html(links.quiet_links(offers, "home-asides"))


def _next(attempts: Sequence[Attempt], played: Sequence[Listed], rules: Rules) -> Tile:
    step = next_step(
        attempts,
        my_reviews(attempts),
        catalogue(),
        rules,
        has_played=bool(played),
        last_played=played[0].changed_at if played else None,
        knowing=settings.known_rulebook(),
        climb=my_climb(),
    )
    to = links.href(step.page, **step.query)
    title = step.title or step.label
    # The button need not repeat the title above it.
    action = step.label.removesuffix(title).removesuffix(": ").removesuffix(" with") or "Start"
    length = f"About {counted(step.minutes, 'minute')}" if step.minutes else ""
    return Tile(title, to, step.cards, step.why, kicker=length, action=action)


def _daily(attempts: Sequence[Attempt], rules: Rules) -> Tile:
    daily = daily_puzzle(attempts, rules, date.today())
    caption = "Done. A new one comes tomorrow." if daily.done else daily.puzzle.theme.label
    to = links.href("puzzles", **daily.query)
    return Tile("Today’s puzzle", to, daily.hand, caption, done=daily.done)
