"""One week: who has finished, who is stuck, and the wrong answers most tried."""

from collections import Counter
from functools import partial
from html import escape

from trainer.progress.classes.homework import ItemState
from trainer.progress.classes.spreadsheet import results_csv
from trainer.progress.classes.term import ClassTerm, WeekResults
from trainer.ui.pages.desk.classes.results import common, marks, wrong_cards
from trainer.ui.widgets import text
from trainer.ui.widgets.weeks import next_date, week_title


def show(term: ClassTerm) -> None:
    the_class, (results,) = term.the_class, term.weeks
    if not the_class.is_single_week:
        common.way_back(term)
        text.heading(week_title(the_class, results.week), 3)
    date = next_date(the_class, results.week)
    if not results.is_open:
        text.paragraph(f"{date}. You will see your pupils’ work on it from then.")
        return
    everyone = list(results.standings.values())
    said = _in_short(results) if everyone else common.NOBODY
    common.summary(f"{date}. {said}" if date else said)
    if not everyone:
        return
    _pupils(term, results)
    text.heading("The wrong answers most tried", 3)
    wrong_cards.most_tried_by(results, everyone)
    text.heading("Each lesson and puzzle", 3)
    _items(results)
    common.download(partial(results_csv, everyone))


def _in_short(results: WeekResults) -> str:
    states, late = results.states, f", {results.late} late" if results.late else ""
    done, stuck = states[ItemState.DONE], states[ItemState.STUCK]
    return f"{len(results.standings)} joined, {done} finished, {stuck} stuck{late}."


def _pupils(term: ClassTerm, results: WeekResults) -> None:
    order, pupils = list(marks.STANDINGS), {pupil.id: pupil for pupil in term.pupils}
    rows = (
        (
            common.name_link(term, pupils[one.learner_id], results.week.id),
            f"{one.done} of {len(one.marks)}",
            marks.in_a_week(results, one),
        )
        for one in sorted(results.standings.values(), key=lambda one: order.index(one.state))
    )
    common.table(("Pupil", "Done", "How it is going"), rows)


def _items(results: WeekResults) -> None:
    rows = []
    for place, entry in enumerate(results.work):
        theirs = [standing.marks[place] for standing in results.standings.values()]
        states = Counter(mark.state for mark in theirs)
        counts = sum(mark.right_first_time for mark in theirs), states[ItemState.STUCK]
        # A deal has no right answer to miss.
        rest = ("–", "–") if entry.is_deal else counts
        rows.append((escape(entry.title), states[ItemState.DONE], *rest))
    common.table(("Title", "Done", "Right first time", "Stuck"), rows)
