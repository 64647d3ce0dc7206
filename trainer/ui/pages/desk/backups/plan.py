"""What a backup holds, beside what is here now."""

import streamlit as st

from trainer.store.backups.contents import Stored
from trainer.store.backups.desk_backups import UNDO_LASTS, RestorePlan
from trainer.ui.visitor.clock import date_and_time
from trainer.ui.widgets import text
from trainer.wording.cards import figure, listed, listed_briefly, number

# One, and many.
_NAMES = {
    Stored.CLASSES: ("class", "classes"),
    Stored.LEARNERS: ("learner", "learners"),
    Stored.ANSWERS: ("saved answer", "saved answers"),
    Stored.GAMES: ("game", "games"),
    Stored.SCORE_PADS: ("score pad", "score pads"),
    Stored.LESSONS: ("club lesson", "club lessons"),
    Stored.PUZZLES: ("club puzzle", "club puzzles"),
    Stored.HOUSE_RULES: ("set of house rules", "sets of house rules"),
}
_MOST_NAMED = 5


def show_plan(plan: RestorePlan, *, undoing: bool) -> None:
    made = f"on {date_and_time(plan.made_at)}" if plan.made_at else "by an earlier Canasta Trainer"
    text.heading("Undo that restore?" if undoing else "Restore this backup?", 2)
    said = f"Everything goes back to how it was {made}." if undoing else f"It was made {made}."
    if plan.classes:
        said += f" It has {_classes(plan.classes)}."
    text.paragraph(said)
    _table(plan, "Afterwards" if undoing else "In the backup")
    lost = [
        f"{number(count.lost)} {_NAMES[stored][count.lost > 1]}"
        for stored, count in plan.counts.items()
        if count.lost and stored is not Stored.CLASSES
    ]
    if plan.classes_lost:
        lost.insert(0, _classes(plan.classes_lost))
    lines = [f"You would lose {listed(lost)}."] if lost else []
    if any(count.here for count in plan.counts.values()):
        lines.append(
            "Anything changed since then goes back to how it was, but pupils keep new links."
        )
    lines.append(f"Your key stays the same. You can undo this for {UNDO_LASTS.days} days.")
    title = "This replaces everything that is here now."
    text.notice("\n\n".join(lines), "warning" if lost else "note", title=title)


def _classes(titles: list[str]) -> str:
    named = listed_briefly([f"“{title}”" for title in titles], _MOST_NAMED)
    return f"the {_NAMES[Stored.CLASSES][len(titles) > 1]} {named}"


def _table(plan: RestorePlan, then: str) -> None:
    rows = "".join(
        f'<tr><th scope="row">{_NAMES[stored][1].capitalize()}</th>'
        f"<td>{figure(count.here)}</td><td>{figure(count.in_backup)}</td></tr>"
        for stored, count in plan.counts.items()
        if count.here or count.in_backup or stored is Stored.LEARNERS
    )
    head = f'<tr><td></td><th scope="col">Here now</th><th scope="col">{then}</th></tr>'
    st.html(f'<table class="backup-counts"><thead>{head}</thead><tbody>{rows}</tbody></table>')
