"""The club's rules: which rulebook is the club's, and house rules to write, change or delete."""

from functools import partial

import streamlit as st

from trainer.files.problems import InputError
from trainer.formats.documents import DocumentKind
from trainer.rulebooks.house import House
from trainer.store import club
from trainer.store.club import ClubDocument
from trainer.store.organiser import DeskPass
from trainer.ui import assets
from trainer.ui.catalogue import club_rulebook
from trainer.ui.pages.desk import impact
from trainer.ui.pages.desk.confirmation import confirmed
from trainer.ui.pages.desk.house_rules import drafts, form, review
from trainer.ui.pages.desk.house_rules.changes import changes_in
from trainer.ui.pages.desk.house_rules.drafts import HouseDraft
from trainer.ui.runtime.slots import slot
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import links, text, words
from trainer.ui.widgets.inputs import rulebook_box
from trainer.wording.cards import counted

_NOTICE = "house-news"


def section(key: DeskPass) -> None:
    st.html(assets.style(__file__, "house.css"))
    draft = drafts.current(key)
    if draft is None:
        _overview(key)
        return
    words.follow(draft.house.book.rules())
    words.keep(book.name for book in settings.rulebooks().values())
    if not drafts.is_reviewing() or form.obstacle(draft):
        form.show(key, draft)
    elif saved := review.show(key, draft):
        drafts.close(draft)
        _tell(saved)


def _tell(said: str, deleted_id: str = "") -> None:
    st.session_state[_NOTICE] = said, deleted_id
    st.rerun()


def _overview(key: DeskPass) -> None:
    with slot():
        if notice := st.session_state.get(_NOTICE):
            said, deleted_id = notice
            text.notice(said, "good")
            if deleted_id and st.button("Undo"):
                club.undelete(store(), key, DocumentKind.RULEBOOK, deleted_id)
                _tell("They are back as they were.")
        for draft in drafts.unfinished():
            _unfinished(draft)
    _clubs_rules(key)
    text.heading("Our house rules", 2)
    text.paragraph("Start from the rulebook that is nearest to yours, and change what differs.")
    if st.button("Write new house rules", type="primary"):
        _open(House(settings.clubs_book()), 0)
    for entry in club.entries(store(), key, DocumentKind.RULEBOOK):
        with st.container(border=True, key=f"house-book-{entry.id}"):
            _one(key, entry)
    if deleted := club.entries(store(), key, DocumentKind.RULEBOOK, deleted=True):
        with st.expander("Deleted house rules"):
            for entry in deleted:
                name = drafts.name_of(entry)
                if st.button(text.label(f"Bring back {name}"), key=f"house-back-{entry.id}"):
                    club.undelete(store(), key, DocumentKind.RULEBOOK, entry.id)
                    _tell(f"“{name}” is back.")


def _unfinished(draft: HouseDraft) -> None:
    name = f"“{draft.house.name}”" if draft.house.name else "new house rules"
    text.notice(f"Your changes to {name} are not saved yet.", "warning")
    with st.container(horizontal=True):
        for label, act in (
            ("Carry on with them", drafts.go_to),
            ("Throw them away", drafts.close),
        ):
            st.button(label, key=f"house-{draft.name}-{label}", on_click=act, args=(draft,))


def _open(house: House, version: int) -> None:
    st.session_state.pop(_NOTICE, None)
    drafts.begin(house, version)
    st.rerun()


def _clubs_rules(key: DeskPass) -> None:
    books, current = settings.rulebooks(), settings.clubs_book()
    text.heading(f"The club plays: {current.name}", 2)
    text.paragraph(
        "Lessons, drills, the referee and the score pad follow these rules for every learner "
        "who has not chosen others."
    )
    box = f"house-default-{current.id}"
    chosen = rulebook_box("The club’s rules", books, current.id, key=box)
    with slot():
        if chosen != current.id:
            lines = impact.by_new_club_rules(key, books[chosen])
            lines += impact.by_setting_aside(review.clubs_puzzles(key), books[chosen])
            text.notice("\n\n".join(lines), title="If you make these the club’s rules")
    if st.button("Make these the club’s rules"):
        club.choose_default(store(), key, chosen)
        _tell(f"The club now plays “{books[chosen].name}”.")
    if (mine := settings.current_rules().book) is not current:
        text.paragraph(f"You yourself have chosen “{mine.name}”, so that is what you see.")
        st.button("Follow the club’s rules", on_click=settings.follow_the_club)


def _one(key: DeskPass, entry: ClubDocument) -> None:
    name, house = drafts.name_of(entry), None
    text.heading(name + (" (the club’s rules)" if entry.id == club_rulebook() else ""), 3)
    try:
        house = House.read(entry.text, settings.rulebooks())
    except InputError as error:
        text.notice(str(error), "warning", title="These rules can’t be used just now.")
    else:
        changes = counted(len(changes_in(house)), "change")
        text.paragraph(f"{house.base.name}, with {changes}.")
        if entry.id not in settings.rulebooks():
            text.notice("Learners can’t choose these yet. Change them, and save.", "warning")
    with st.container(horizontal=True):
        if house and st.button("Change", key=f"house-change-{entry.id}"):
            _open(house, entry.version)
        if house and house.base.id and entry.id in settings.rulebooks():
            links.link(
                "rules", "See examples", show="compare", first=house.base.id, second=entry.id
            )
        tapped = st.button("Delete", key=f"house-delete-{entry.id}")
    reach = partial(impact.by_deleting_rules, key, drafts.built_on(entry.id))
    if confirmed(f"house-{entry.id}", tapped, f"Delete “{name}”?", reach, "Yes, delete them"):
        club.delete(store(), key, DocumentKind.RULEBOOK, entry.id)
        _tell(f"“{name}” is deleted.", entry.id)
