"""What to go over next time: the faults that the most pupils made, the recent ones first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache

from trainer.catalogue.snapshot import Catalogue
from trainer.engine.cached import cached_property
from trainer.progress.classes.homework import HomeworkItem
from trainer.progress.classes.standings import mistakes_of
from trainer.progress.classes.term import ClassTerm, WeekResults
from trainer.progress.classes.topics import FaultTopic, topics_of
from trainer.progress.classes.wrong_answers import WrongAnswer, most_tried
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.results import WrongTry
from trainer.store.classes.weeks import Week

# A teacher who looks as a week opens still wants the one before.
RECENT_WEEKS = 2


@dataclass(frozen=True, slots=True)
class PupilSlip:
    """One pupil's wrong answer."""

    results: WeekResults = field(repr=False)
    entry: HomeworkItem = field(repr=False)
    tried: WrongTry
    # It is on this topic and no other, so it makes a clear example.
    alone: bool


@dataclass(frozen=True)
class ClassFault:
    topic: FaultTopic
    # Those of the recent weeks if it was made in them, and otherwise all.
    slips: Sequence[PupilSlip]
    recent: bool

    @cached_property
    def learner_ids(self) -> frozenset[str]:
        return frozenset(one for slip in self.slips for one in slip.tried.learner_ids)

    @property
    def weeks(self) -> list[int]:
        return sorted({slip.results.number for slip in self.slips})

    @cached_property
    def example(self) -> tuple[PupilSlip, WrongAnswer]:
        """The answer that the most pupils gave."""
        slips = [slip for slip in self.slips if slip.alone] or self.slips
        work = {slip.entry.item: slip.entry for slip in slips}.values()
        wrong = next(most_tried(work, (slip.tried for slip in slips)))
        return next(slip for slip in slips if slip.tried.item == wrong.item), wrong


def recent_weeks(the_class: ClubClass) -> list[Week]:
    """The last to have opened."""
    return sorted(the_class.open_weeks(), key=lambda week: week.opens or date.min)[-RECENT_WEEKS:]


def class_faults(term: ClassTerm, catalogue: Catalogue) -> list[ClassFault]:
    """Those of the recent weeks rank the same whether or not the term holds the others."""
    recent = recent_weeks(term.the_class)
    lately: dict[FaultTopic, list[PupilSlip]] = {}
    earlier: dict[FaultTopic, list[PupilSlip]] = {}
    for results in term.weeks:
        made = lately if results.week in recent else earlier
        for topic, slip in _slips(results, term, catalogue):
            made.setdefault(topic, []).append(slip)
    faults = (ClassFault(one, slips, one in lately) for one, slips in (earlier | lately).items())
    return sorted(faults, key=_rank)


def _slips(
    results: WeekResults, term: ClassTerm, catalogue: Catalogue
) -> Iterator[tuple[FaultTopic, PupilSlip]]:
    entries = {item: entry for entry in results.work for item in entry.exercises}

    @cache
    def topics_in(item: str, written: str) -> list[FaultTopic]:
        return topics_of(entries[item], item, written, catalogue, term.rules)

    for tried in mistakes_of(results.standings.values()):
        topics = topics_in(tried.item, tried.answer)
        for topic in topics:
            yield topic, PupilSlip(results, entries[tried.item], tried, len(topics) == 1)


def _rank(fault: ClassFault) -> tuple[bool, int, int, str, str]:
    topic = fault.topic
    return not fault.recent, -len(fault.learner_ids), -fault.weeks[-1], topic.title, topic.item
