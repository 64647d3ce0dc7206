"""The order of a class at one deal of the week, and over a term of them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from trainer.store.classes.deal_entries import DealEntry
from trainer.store.classes.pupils import Pupil

TOP_MARK = 100


@dataclass(frozen=True, slots=True)
class DealPlace:
    # From 1. Equal scores share a place.
    place: int
    entry: DealEntry


@dataclass(frozen=True, slots=True)
class TermPlace:
    # None for one who has played fewer than half of the deals.
    place: int | None
    pupil: Pupil
    mark: int
    played: int


@dataclass(frozen=True, slots=True)
class TermTable:
    deals: int
    places: list[TermPlace]


def score_of(entry: DealEntry) -> int:
    assert entry.go.score is not None, "only a finished go has a score"
    return entry.go.score


def deal_table(entries: Iterable[DealEntry], code: str) -> list[DealPlace]:
    """The best first. Of equal scores, the one that left the opponents least is listed first."""
    finished = [entry for entry in entries if entry.go.code == code and entry.go.finished]
    finished.sort(key=lambda entry: (-score_of(entry), entry.go.their_score, entry.go.at))
    scores = list(map(score_of, finished))
    return [DealPlace(scores.index(score_of(entry)) + 1, entry) for entry in finished]


def term_table(entries: Sequence[DealEntry]) -> TermTable:
    """By the average of each pupil's marks, so neither a missed week nor a rich deal tells.

    A deal that only one has finished gives no marks.
    """
    tables = (deal_table(entries, code) for code in {entry.go.code for entry in entries})
    contested = [[row.entry for row in table] for table in tables if len(table) > 1]
    marks: dict[Pupil, list[float]] = defaultdict(list)
    for played in contested:
        for entry in played:
            marks[entry.pupil].append(_mark(entry, played))
    average = {pupil: round(fmean(theirs)) for pupil, theirs in marks.items()}
    regular = {pupil for pupil, theirs in marks.items() if 2 * len(theirs) >= len(contested)}

    def row(pupil: Pupil) -> TermPlace:
        place = 1 + sum(average[other] > average[pupil] for other in regular)
        return TermPlace(
            place if pupil in regular else None, pupil, average[pupil], len(marks[pupil])
        )

    order = sorted(marks, key=lambda one: (one not in regular, -average[one], one.joined_at))
    return TermTable(len(contested), list(map(row, order)))


def _mark(entry: DealEntry, played: Sequence[DealEntry]) -> float:
    """The share of the others that it beat, with a tie as half, as in duplicate bridge."""
    own, others = score_of(entry), [score_of(other) for other in played if other is not entry]
    return TOP_MARK * fmean((own > other) + (own == other) / 2 for other in others)
