"""A class's first goes at its deals: who may begin one, and who may see whose."""

from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import Connection, Text, cast

from trainer.store import classes, codes, organiser
from trainer.store.classes import class_deals, first_goes, pupils, weeks
from trainer.store.classes.class_deals import PREFIX, ClassDeal, code_in
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.first_goes import FirstGo
from trainer.store.classes.pupils import Pupil
from trainer.store.classes.weeks import Week, week_table
from trainer.store.database import Store
from trainer.store.errors import RefusedError
from trainer.store.games import Record, insert_new
from trainer.store.organiser import DeskPass

NO_DEAL = "That deal isn’t here. Your teacher may have taken it out, or the link may be cut short."
NOT_OPEN = "This week hasn’t opened yet, so its deal can’t be played."
NOT_JOINED = "This deal is for the class. Please join it first, and then come back."


@dataclass(frozen=True, slots=True)
class WeeksDeal:
    """A deal, and where it has been set."""

    deal: ClassDeal
    the_class: ClubClass
    week: Week

    @property
    def item(self) -> str:
        return PREFIX + self.deal.code


@dataclass(frozen=True, slots=True)
class DealEntry:
    pupil: Pupil
    go: FirstGo


def find(store: Store, code: str) -> WeeksDeal:
    """Raises `RefusedError` unless a class has it in one of its weeks."""
    with store.reading() as connection:
        return _in_a_week(connection, code)


def of_class(store: Store, key: DeskPass, the_class: ClubClass) -> list[WeeksDeal]:
    """In the order of its weeks."""
    with organiser.reading(store, key) as connection:
        return [
            WeeksDeal(deal, the_class, week)
            for week in the_class.weeks
            for code in map(code_in, week.items)
            if code and (deal := class_deals.with_code(connection, code))
        ]


def begin(store: Store, learner_id: str, code: str, summary: str) -> str:
    """The id of their first go, which is started unless it has been. Raises `RefusedError`."""
    # There can be only one game with this id, however many windows ask at once.
    game_id = codes.digest(f"{learner_id}/{code}")[:32]
    with store.writing() as connection:
        found = _in_a_week(connection, code)
        if not found.the_class.is_open(found.week):
            raise RefusedError(NOT_OPEN)
        joined = pupils.enrolled(connection, found.the_class.id, learner_id)
        if not any(pupil.shows(found.week.id) for pupil in joined):
            raise RefusedError(NOT_JOINED)
        deal = found.deal
        record = Record(game_id, deal.setup, deal.seed, [], summary, class_deal=code, first_go=True)
        insert_new(connection, learner_id, record)
    return game_id


def for_pupil(store: Store, the_class: ClubClass, learner_id: str) -> list[DealEntry]:
    """Their own finished goes, and at just those deals, the finished goes on the table."""
    with store.reading() as connection:
        finished = [entry for entry in _entries(connection, the_class) if entry.go.finished]
    theirs = {entry.go.code for entry in finished if entry.pupil.id == learner_id}
    return [
        entry
        for entry in finished
        if entry.go.code in theirs
        and (entry.pupil.consent.on_table or entry.pupil.id == learner_id)
    ]


def for_desk(store: Store, key: DeskPass, the_class: ClubClass) -> list[DealEntry]:
    """Every go, finished or not, and on the table or off it."""
    with organiser.reading(store, key) as connection:
        return list(_entries(connection, the_class))


def for_projector(store: Store, key: DeskPass, the_class: ClubClass) -> list[DealEntry]:
    """The finished goes on the table."""
    entries = for_desk(store, key, the_class)
    return [entry for entry in entries if entry.go.finished and entry.pupil.consent.on_table]


def _entries(connection: Connection, the_class: ClubClass) -> Iterator[DealEntry]:
    week_of = {item: week.id for week in the_class.weeks for item in week.items}
    enrolled = {pupil.id: pupil for pupil in pupils.enrolled(connection, the_class.id)}
    for go in first_goes.at_deals(connection, week_of):
        if (pupil := enrolled.get(go.learner_id)) and pupil.shows(week_of[go.item]):
            yield DealEntry(pupil, go)


def _in_a_week(connection: Connection, code: str) -> WeeksDeal:
    if deal := class_deals.with_code(connection, code):
        holds_it = cast(week_table.c["items"], Text).contains(f'"{PREFIX}{deal.code}"')
        for week in weeks.matching(connection, holds_it, ~week_table.c.deleted):
            return WeeksDeal(deal, classes.stored(connection, week.class_id), week)
    raise RefusedError(NO_DEAL)
