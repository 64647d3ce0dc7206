"""Before house rules are saved: what differs, and which of the club's puzzles it touches."""

from collections.abc import Iterator
from contextlib import suppress

import streamlit as st

from trainer import paths
from trainer.content.checks.consequences import Consequence, Effect, consequences
from trainer.content.loader import Source, StoredText, documents_of, read_all
from trainer.content.puzzles import PosedPuzzle, Puzzle
from trainer.engine.rulebook import Rulebook, Rulebooks
from trainer.files.folders import stamps
from trainer.files.problems import InputError
from trainer.formats.documents import DocumentKind, read_documents
from trainer.rulebooks.house import House
from trainer.rulebooks.id_clashes import id_claimed
from trainer.rulebooks.loader import load_documents
from trainer.store import club
from trainer.store.club import ClubDocument, ConflictError, DocumentChange
from trainer.store.organiser import DeskPass
from trainer.ui.catalogue import catalogue, club_rulebook
from trainer.ui.pages.desk.house_rules import drafts
from trainer.ui.pages.desk.house_rules.changes import list_changes
from trainer.ui.pages.desk.house_rules.drafts import HouseDraft
from trainer.ui.pages.desk.impact import by_new_club_rules, by_rewriting_rules
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import text
from trainer.wording.cards import counted, listed

_LISTED = 20
_FOUND = "house-consequences"
_FATES = {
    Effect.NEW_ANSWER: "It was written for these rules, so it follows them. Check its explanation.",
    Effect.BROKEN: "It was written for these rules, and will be hidden until you mend it.",
    Effect.SET_ASIDE: "It keeps its own rules, and won’t be offered to learners who play these.",
}


def show(key: DeskPass, draft: HouseDraft) -> str:
    """Once they are saved, what to tell the organiser."""
    entries = club.entries(store(), key, DocumentKind.RULEBOOK)
    entries += club.entries(store(), key, DocumentKind.RULEBOOK, deleted=True)
    house = draft.house.with_id({*settings.rulebooks(), *(entry.id for entry in entries)})
    theirs = next((e for e in entries if e.id == house.id and e.version != draft.version), None)
    text.heading(f"Before you save “{house.name}”", 2)
    text.paragraph(f"These rules are {house.base.name}, with these changes:")
    list_changes(house)
    books, refusal = _rulebooks_with(house)
    was_clubs = house.id == club_rulebook()
    clubs = was_clubs or st.checkbox("Make these the club’s rules", value=not draft.version)
    taking_up = clubs and not was_clubs
    if refusal:
        text.notice(refusal, "problem", title="These can’t be saved as they are")
    else:
        _puzzles(key, house, books, clubs)
        _learners(key, books, books[house.id] if taking_up else None)
    if theirs:
        _conflict(theirs)
    # A tap on a button that was there before somebody else saved must not count for this one.
    over = theirs.version if theirs else draft.version
    with st.container(horizontal=True):
        label = "Save mine in their place" if theirs else "Save the house rules"
        wanted = st.button(label, key=f"house-save-{over}", type="primary", disabled=bool(refusal))
        st.button("Back to the questions", on_click=drafts.go_to, args=(draft,))
    if not wanted:
        return ""
    change = DocumentChange(DocumentKind.RULEBOOK, house.id, house.text(), over, publish=True)
    try:
        club.save(store(), key, change)
    except ConflictError:
        st.rerun()
    draft.house, draft.version = house, over + 1
    if taking_up:
        club.choose_default(store(), key, house.id)
    who = "The club plays it." if clubs else "Anyone can choose it."
    return f"“{house.name}” is saved. {who}"


def _conflict(theirs: ClubDocument) -> None:
    text.notice(
        "If you save yours, theirs will be kept under “Earlier versions”. Theirs has:",
        "warning",
        title="Somebody else has saved these house rules since you began.",
    )
    with suppress(InputError):
        list_changes(House.read(theirs.text, settings.rulebooks()))


def _rulebooks_with(house: House) -> tuple[Rulebooks, str]:
    """The rulebooks as they would be, and why that won't do, if any would fail to load."""
    books, remade = settings.rulebooks(), drafts.built_on(house.id)
    files = stamps([paths.data_folder() / "rulebooks"])
    texts = club.published(store()).texts[DocumentKind.RULEBOOK]
    sources: list[Source] = [*files, *(StoredText(id, written) for id, written in texts.items())]
    others = [d for s in sources for d in documents_of(s) if id_claimed(d) in remade[1:]]
    kept = {id: book for id, book in books.items() if id not in remade}
    loaded = load_documents([*read_documents(house.text()), *others], kept)
    if house.id not in loaded.books:
        return books, loaded.problems[0].message
    if lost := [f"“{books[id].name}”" for id in remade if id not in loaded.books]:
        why = loaded.problems[0].message.partition(" See ")[0]
        return books, f"They would spoil {listed(lost)}, built on them. {why}"
    return loaded.books, ""


def _puzzles(key: DeskPass, house: House, books: Rulebooks, clubs: bool) -> None:
    before = settings.rulebooks().get(house.id, house.base)
    played = [before, settings.clubs_book()] if clubs else [before]
    asked = (house, played, catalogue())
    if st.session_state.get(_FOUND, [None])[0] != asked:
        with st.spinner("Trying the club’s puzzles under these rules…"):
            puzzles = list(clubs_puzzles(key))
            touched = list(consequences(puzzles, played, books[house.id], books))
        touched.sort(key=lambda one: (not one.after, one.effect.value))
        st.session_state[_FOUND] = asked, len(puzzles), touched
    _, total, touched = st.session_state[_FOUND]
    text.heading("The club’s puzzles", 3)
    if not total:
        text.paragraph("The club has no puzzles of its own yet, so no answer changes.")
    else:
        text.notice(_tally(touched, total), "warning" if touched else "good")
    for one in touched[:_LISTED]:
        _consequence(one)
    if rest := touched[_LISTED:]:
        with st.expander(f"And {len(rest):,} more"):
            text.bullets(one.puzzle.title for one in rest)
    text.paragraph(
        "The puzzles that come with Canasta Trainer look after themselves: "
        "each is offered only where its answer and explanation still hold.",
        small=True,
    )


def _learners(key: DeskPass, books: Rulebooks, taken_up: Rulebook | None) -> None:
    lines = by_rewriting_rules(key, books)
    if taken_up:
        lines += by_new_club_rules(key, taken_up)
    if lines:
        text.heading("Learners and their homework", 3)
        text.bullets(lines)


def _tally(touched: list[Consequence], total: int) -> str:
    answers = sum(bool(one.after) for one in touched)
    said = f"The answer changes in {answers:,} of {total:,}." if answers else "No answer changes."
    if worded := len(touched) - answers:
        said += f" The wording of {counted(worded, 'puzzle')} may rely on a rule that changes."
    return said


def _consequence(one: Consequence) -> None:
    with st.container(border=True, gap="xsmall"):
        text.heading(one.puzzle.title, 3)
        if one.after:
            text.bullets([f"Now: {one.before}", f"With these rules: {one.after}"])
        else:
            text.bullets(["The answer is the same, but its wording may no longer be true."])
        text.paragraph(_FATES[one.effect], small=True)


def clubs_puzzles(key: DeskPass) -> Iterator[PosedPuzzle]:
    """Those in its folder, those published, and those that are still only drafts."""
    entries = club.entries(store(), key, DocumentKind.PUZZLE)
    in_folder = read_all(Puzzle, stamps([paths.data_folder() / "puzzles"]))[0]
    ids = dict.fromkeys([*(p.id for p in in_folder), *(e.id for e in entries if e.published)])
    yield from filter(None, map(catalogue().posed, ids))
    drafts = (StoredText(entry.id, entry.text) for entry in entries if not entry.published)
    for puzzle in read_all(Puzzle, drafts)[0]:
        with suppress(InputError):
            if not (posed := PosedPuzzle(puzzle, settings.rulebooks())).problems():
                yield posed
