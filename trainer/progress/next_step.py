"""The one thing that the home page suggests."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from trainer.catalogue.snapshot import Catalogue
from trainer.content.course import Course
from trainer.content.drills import drill_themes
from trainer.engine.rulebook import Rulebook, Rulebooks, Rules
from trainer.progress.items import made_at, review_label
from trainer.progress.lessons import Stop, stops
from trainer.progress.mastery import mastery
from trainer.progress.reviews import Reviews
from trainer.progress.sittings import solved
from trainer.rulebooks import shipped
from trainer.store.attempts import Attempt
from trainer.wording.cards import counted, sentence

# Fewer mistakes than this can wait until the course is finished.
WORTH_A_REVIEW = 5


@dataclass(frozen=True, slots=True)
class NextStep:
    label: str
    page: str
    query: dict[str, str] = field(default_factory=dict)
    why: str = ""


FIRST_DEAL = NextStep(
    "Play a whole deal",
    "play",
    why="You are ready for a whole deal against the computer. Take as long as you like, "
    "and ask the coach whenever you are unsure.",
)


def next_step(
    attempts: Sequence[Attempt],
    reviews: Reviews,
    catalogue: Catalogue,
    rules: Rules,
    *,
    has_played: bool,
    knowing: Rulebook | None = None,
    books: Rulebooks | None = None,
) -> NextStep:
    """Mistakes that have piled up, the course, a first deal, the puzzles, the weakest theme.

    For someone `knowing` another rulebook, the course is just its differences. `books` are the
    rulebooks that lessons may have been taken under, by default the shipped ones.
    """
    done = solved(attempts)
    known = catalogue.course(knowing.rules_or_usual(rules.players)) if knowing else None
    path = stops(attempts, catalogue, rules, books or shipped(), known)
    lesson = next((stop for stop in path if not stop.finished), None)
    if not (lesson or has_played):
        return FIRST_DEAL
    if len(reviews.due) >= (WORTH_A_REVIEW if lesson else 1):
        why = f"{counted(len(reviews.due), 'exercise')} to look at again. Have another go."
        return NextStep(review_label(reviews.due), "practice", {"review": "yes"}, sentence(why))
    if lesson:
        return _to_lesson(catalogue, rules, known, path, lesson, attempts)
    for puzzle, _ in catalogue.offered(rules):
        if f"puzzle:{puzzle.id}" not in done:
            return NextStep(f"Next puzzle: {puzzle.title}", "puzzles", {"id": puzzle.id})
    shares = {one.theme: one.share for one in mastery(attempts)}
    weakest = min(drill_themes(rules), key=lambda theme: shares.get(theme, 0))
    return NextStep(f"Practise: {weakest.label}", "practice", {"theme": weakest})


def _to_lesson(
    catalogue: Catalogue,
    rules: Rules,
    known: Course | None,
    path: list[Stop],
    stop: Stop,
    attempts: Sequence[Attempt],
) -> NextStep:
    """A lesson that was left half done is taken up after the last step that was answered."""
    lesson, query, course = stop.lesson, stop.query(known), catalogue.course(rules)
    here = [attempt for attempt in attempts if made_at(attempt, rules)]
    if not any(attempt.item.startswith("lesson:") for attempt in (here if known else attempts)):
        return NextStep("Start the first lesson", "learn", query)
    label, why = "Next lesson", f"Next is lesson {path.index(stop) + 1} of {len(path)}."
    if before := stop.taken_under:
        label, known = "What differs", catalogue.course(before)
        why = "Your rules have changed since you took this lesson. You need only the new steps."
    if stop.outdated:
        why = "Your house rules have changed since you took this lesson, and so has the lesson."
        return NextStep(f"Take again: {lesson.title}", "learn", query, why)
    answered = {attempt.item for attempt in here if attempt.outcome in ("solved", "shown")}
    reading = course.new_in(lesson.id, known) if known else course.reading(lesson.id)
    items = [f"lesson:{lesson.id}#{screen.place}" for screen in reading.screens]
    reached = max((step for step, item in enumerate(items, 1) if item in answered), default=0)
    if not reached:
        return NextStep(f"{label}: {lesson.title}", "learn", query, why)
    query["step"] = str(min(reached + 1, len(items)))
    return NextStep(f"Carry on with: {lesson.title}", "learn", query, why)
