"""What this visitor has chosen: a rulebook, a number of players and the size of the cards."""

import streamlit as st

from trainer.engine.rulebook import Rulebook, Rulebooks, Rules
from trainer.progress.classes.homework import rules_of
from trainer.rulebooks.loader import DEFAULT
from trainer.store import learners
from trainer.store.classes import single_weeks
from trainer.store.classes.weeks import Week
from trainer.ui.catalogue import catalogue, club_rulebook, expect
from trainer.ui.runtime.address import amend
from trainer.ui.runtime.cookies import recall, remember
from trainer.ui.visitor import learner
from trainer.ui.visitor.read_cache import read_once

# In any link, names a rulebook that whoever follows the link has chosen.
CHOOSE = "choose"
# Kept in place of an id by whoever plays the club's rules, so that they follow when those change.
_THE_CLUBS = "(club)"
# The club's rulebook as it was when they last chose their own.
_CHOSEN_BESIDE = "beside"
_HOMEWORK = "session:homework"


def rulebooks() -> Rulebooks:
    """Every rulebook that can be chosen, by id."""
    return catalogue().rulebooks


def current_rules() -> Rules:
    """The class's, on a lesson or puzzle that is being done as homework. Elsewhere, their own."""
    week = linked_week()
    rules = (week and rules_of(week, rulebooks())) or own_rules()
    expect(rules)
    return rules


def own_rules() -> Rules:
    """What they have chosen, or else the club's."""
    learner.follow_rules()
    book = rulebooks().get(recall("rulebook")) or clubs_book()
    return book.rules(_players_among(book, recall("players")))


def has_rules() -> bool:
    """Whether they, or their club, have said which rules they play."""
    return bool(recall("rulebook") or club_rulebook())


def first_lesson(rules: Rules) -> dict[str, str]:
    """What a link to the page of lessons needs to open it."""
    path = catalogue().course(rules).path()
    return {"lesson": path[0].id} if path else {}


def take_linked_choice() -> None:
    """It leaves the address at once, so that a reload or Back can't undo a later choice."""
    if book_id := st.query_params.get(CHOOSE):
        if book_id in rulebooks():
            learner.follow_rules()
            choose_rules(book_id)
        amend(**{CHOOSE: ""})


def _players_among(book: Rulebook, written: str) -> int | None:
    return next((n for n in book.players if str(n) == written), None)


def clubs_book() -> Rulebook:
    books = rulebooks()
    return books.get(club_rulebook()) or books[DEFAULT]


def linked_week() -> Week | None:
    """The week that the page's `?set=` names, if the page's lesson or puzzle is in it."""
    link = st.query_params
    named = {"lesson": link.get("lesson"), "puzzle": link.get("id")}
    items = {f"{kind}:{name.lower()}" for kind, name in named.items() if name}
    if not (items and link.get("set")):
        return None
    # Kept, so that a failing store can't change the rules half-way through a puzzle.
    found: dict[str, Week | None] = st.session_state.setdefault(_HOMEWORK, {})
    with learner.despite_store_errors():
        found[link["set"]] = read_once(single_weeks.find, learner.store(), link["set"])
    week = found.get(link["set"])
    return week if week and items.intersection(week.items) else None


def link_to_rules(rules: Rules) -> dict[str, str]:
    """What a link needs for `linked_rules` to give these. Nothing, if they are the learner's."""
    own = own_rules()
    if (rules.book.id, rules.players) == (own.book.id, own.players):
        return {}
    return {"rules": rules.book.id, "players": str(rules.players)}


def linked_rules() -> Rules:
    """Those that the page's link names, or else the current ones."""
    if book := rulebooks().get(st.query_params.get("rules", "")):
        return book.rules(_players_among(book, st.query_params.get("players", "")))
    return current_rules()


def choose_rules(book_id: str, players: int | None = None) -> None:
    """Without `players`, the rulebook's usual number."""
    _choose(_THE_CLUBS if book_id == club_rulebook() else book_id, players)


def follow_the_club() -> None:
    _choose(_THE_CLUBS, _players_among(clubs_book(), recall("players")))


def choose_players(players: int) -> None:
    learner.follow_rules()
    chosen = recall("rulebook")
    _choose(chosen if chosen in rulebooks() else _THE_CLUBS, players)


def _choose(choice: str, players: int | None) -> None:
    remember("rulebook", choice)
    remember("players", str(players or ""))
    remember(_CHOSEN_BESIDE, club_rulebook())
    # For their other devices.
    if me := learner.current_learner():
        with learner.despite_store_errors():
            learners.choose_rules(learner.store(), me.id, choice, players)


def club_rulebook_is_new() -> bool:
    """Whether the club has taken up a rulebook since they last chose their own."""
    return bool(club_rulebook()) and recall(_CHOSEN_BESIDE) != clubs_book().id


def keep_own_rules(clubs: Rulebook) -> None:
    remember(_CHOSEN_BESIDE, clubs.id)


def known_rulebook() -> Rulebook | None:
    """The one that they know already, if they are taking just its differences from their rules."""
    learning, _, known = recall("knowing").partition(" ")
    return rulebooks().get(known) if learning == current_rules().book.id else None


def choose_known(book_id: str) -> None:
    remember("knowing", f"{current_rules().book.id} {book_id}" if book_id else "")


def large_cards() -> bool:
    return recall("cards") == "large"


def choose_large_cards(large: bool) -> None:
    remember("cards", "large" if large else "usual")
