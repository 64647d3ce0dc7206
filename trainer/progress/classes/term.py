"""A class's results on all its weeks, as its teacher may see them."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace

from trainer.catalogue.snapshot import Catalogue
from trainer.engine.rulebook import Rules
from trainer.progress.classes.homework import HomeworkItem, ItemState, logged, work_in
from trainer.progress.classes.standings import Standing, standings, told_apart
from trainer.store import Store
from trainer.store.classes import results
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.pupils import Pupil
from trainer.store.classes.weeks import Week
from trainer.store.database.schema import now
from trainer.store.organiser import DeskPass


@dataclass(frozen=True)
class WeekResults:
    week: Week
    number: int
    is_open: bool
    # Once the day that it was due has ended, the ids of those who had joined by then.
    overdue_for: frozenset[str]
    work: list[HomeworkItem]
    # By id, in order of name: those who have joined this week. Nobody, until it opens.
    standings: dict[str, Standing]

    def is_late(self, standing: Standing) -> bool:
        return standing.learner_id in self.overdue_for and standing.done < len(standing.marks)

    @property
    def states(self) -> Counter[ItemState]:
        return Counter(standing.state for standing in self.standings.values())

    @property
    def late(self) -> int:
        return sum(map(self.is_late, self.standings.values()))


@dataclass(frozen=True)
class ClassTerm:
    the_class: ClubClass
    rules: Rules
    # In order of name. Each has the name that tells them apart from any namesake.
    pupils: list[Pupil]
    # The ids of those whose own name another pupil has too.
    namesakes: frozenset[str]
    weeks: list[WeekResults]


def read_term(
    store: Store,
    key: DeskPass,
    the_class: ClubClass,
    catalogue: Catalogue,
    rules: Rules,
    *,
    weeks: Collection[Week] | None = None,
    only: str | None = None,
    in_brief: bool = False,
) -> ClassTerm:
    """For all of its `weeks` or just some, and for every pupil or `only` one.

    `in_brief` is quicker, and gives each mark its state but not every wrong try or hint.
    """
    wanted = the_class.weeks if weeks is None else weeks
    work = {week.id: work_in(week, catalogue, rules) for week in wanted}
    asked = {week_id: logged(entries) for week_id, entries in work.items()}
    tried = results.of_weeks(store, key, the_class.id, asked, only=only, in_brief=in_brief)
    names, moment = told_apart(tried.pupils), now()

    def of_week(week: Week) -> WeekResults:
        found: dict[str, Standing] = {}
        if tries := tried.weeks.get(week.id):
            # A namesake keeps their number in a week that the other has not joined.
            members = [member._replace(name=names[member.id]) for member in tries.members]
            everyone = standings(work[week.id], replace(tries, members=members), moment)
            found = {standing.learner_id: standing for standing in everyone}
        overdue = _overdue_for(the_class, week, tried.pupils)
        number = the_class.number(week)
        return WeekResults(week, number, tries is not None, overdue, work[week.id], found)

    own_names = Counter(pupil.name.casefold() for pupil in tried.pupils)
    namesakes = frozenset(one.id for one in tried.pupils if own_names[one.name.casefold()] > 1)
    pupils = [replace(pupil, name=names[pupil.id]) for pupil in tried.pupils]
    pupils.sort(key=lambda pupil: pupil.name.casefold())
    return ClassTerm(the_class, rules, pupils, namesakes, [of_week(week) for week in wanted])


def _overdue_for(the_class: ClubClass, week: Week, pupils: list[Pupil]) -> frozenset[str]:
    if week.due is None or week.due >= the_class.today():
        return frozenset()
    return frozenset(one.id for one in pupils if the_class.day_of(one.joined_at) <= week.due)
