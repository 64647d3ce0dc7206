"""Who has joined which class, and what each has agreed to."""

from dataclasses import asdict, dataclass, replace
from datetime import datetime

from sqlalchemy import Boolean, Column, CompoundSelect, Connection, ForeignKey, Table, select

from trainer.store import classes, organiser
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.weeks import week_table
from trainer.store.database import Store
from trainer.store.database.dialects import upsert
from trainer.store.database.schema import UtcTime, Words, metadata, now, owner
from trainer.store.errors import RefusedError
from trainer.store.learners import learners
from trainer.store.organiser import DeskPass

class_members = Table(
    "class_members",
    metadata,
    Column("class_id", Words, ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True),
    owner(primary_key=True, index=True),
    Column("joined_at", UtcTime, nullable=False),
    Column("new_link", Boolean, nullable=False),
    Column("on_table", Boolean, nullable=False),
)
# Those who joined a single week agreed to show their work on that week, and to nothing else.
week_members = Table(
    "set_members",
    metadata,
    Column("set_id", Words, ForeignKey("sets.id", ondelete="CASCADE"), primary_key=True),
    owner(primary_key=True, index=True),
    Column("joined_at", UtcTime, nullable=False),
)


@dataclass(frozen=True, slots=True)
class Consent:
    # The teacher may issue them a new personal link.
    new_link: bool = False
    # The class sees their name and scores on the deals' table.
    on_table: bool = False


@dataclass(frozen=True, slots=True)
class Pupil:
    # The learner's.
    id: str
    name: str
    joined_at: datetime
    consent: Consent = Consent()
    # The only weeks that they have joined, unless they have joined the whole class.
    only: frozenset[str] | None = None

    def shows(self, week_id: str) -> bool:
        """Whether they have agreed that the teacher may see their work on it."""
        return self.only is None or week_id in self.only


def join(store: Store, class_id: str, learner_id: str, consent: Consent = Consent()) -> None:
    """The whole class. Joining again replaces their choices."""
    with store.writing() as connection:
        if (found := classes.live(connection, class_id)) is None:
            raise RefusedError(classes.GONE)
        row = {"class_id": found.id, "learner_id": learner_id, "joined_at": now()}
        upsert(connection, class_members, asdict(consent), **row)


def choose(store: Store, class_id: str, learner_id: str, **choices: bool) -> None:
    """Changes just the named parts of their `Consent`, and never joins one who has left."""
    theirs = (class_members.c.class_id == class_id, class_members.c.learner_id == learner_id)
    store.write(class_members.update().where(*theirs).values(choices))


def leave(store: Store, class_id: str, learner_id: str) -> None:
    """Their own record stays as it is, and the teacher sees none of it."""
    with store.writing() as connection:
        _drop(connection, class_id, learner_id)


def remove(store: Store, key: DeskPass, class_id: str, learner_id: str) -> None:
    with organiser.writing(store, key) as connection:
        _drop(connection, class_id, learner_id)


def _drop(connection: Connection, class_id: str, learner_id: str) -> None:
    weeks = select(week_table.c.id).where(week_table.c.class_id == class_id)
    for table, there in (
        (class_members, class_members.c.class_id == class_id),
        (week_members, week_members.c.set_id.in_(weeks)),
    ):
        connection.execute(table.delete().where(there, table.c.learner_id == learner_id))


def of_class(store: Store, key: DeskPass, class_id: str) -> list[Pupil]:
    with organiser.reading(store, key) as connection:
        return enrolled(connection, class_id)


def find(store: Store, class_id: str, learner_id: str) -> Pupil | None:
    with store.reading() as connection:
        return next(iter(enrolled(connection, class_id, learner_id)), None)


def enrolled(connection: Connection, class_id: str, learner_id: str | None = None) -> list[Pupil]:
    """In the order that they joined. All of them, or just that one."""
    who = [] if learner_id is None else [learners.c.id == learner_id]
    named, whole, part = (learners.c.id, learners.c.name), class_members.c, week_members.c
    found: dict[str, Pupil] = {}
    query = select(*named, part.joined_at, part.set_id).select_from(learners).join(week_members)
    query = query.join(week_table).where(
        week_table.c.class_id == class_id, ~week_table.c.deleted, *who
    )
    for one, name, at, week_id in connection.execute(query.order_by(part.joined_at)):
        first = found.get(one, Pupil(one, name, at))
        found[one] = replace(first, only=frozenset({week_id, *(first.only or ())}))
    joined = select(*named, whole.joined_at, whole.new_link, whole.on_table).join(class_members)
    joined = joined.where(whole.class_id == class_id, *who)
    for one, name, at, *choices in connection.execute(joined):
        first = found.get(one, Pupil(one, name, at))
        found[one] = replace(first, consent=Consent(*choices), only=None)
    return sorted(found.values(), key=lambda pupil: pupil.joined_at)


def classes_of(store: Store, learner_id: str) -> list[ClubClass]:
    """Those that they have joined, wholly or in part. The newest first."""
    joined = _joinings().subquery()
    theirs = select(joined.c.class_id).where(joined.c.learner_id == learner_id)
    table = classes.classes
    with store.reading() as connection:
        return classes.matching(connection, table.c.id.in_(theirs), ~table.c.deleted)


def counts(store: Store, key: DeskPass) -> dict[str, int]:
    """How many have joined, by the class's id."""
    return organiser.counts_by(store, key, _joinings().subquery().c.class_id)


def _joinings() -> CompoundSelect[tuple[str, str]]:
    in_part = select(week_table.c.class_id, week_members.c.learner_id).join(week_members)
    wholly = select(class_members.c.class_id, class_members.c.learner_id)
    return wholly.union(in_part.where(~week_table.c.deleted))
