"""The one thing that the home page suggests."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from trainer.content.course import Course
from trainer.content.drills import drill_themes
from trainer.content.lessons import Lesson
from trainer.content.library import Library
from trainer.engine.rulebook import Rulebook, Rules
from trainer.progress.mastery import mastery
from trainer.progress.reviews import Reviews
from trainer.progress.sittings import on_the_path, solved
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
    library: Library,
    rules: Rules,
    *,
    has_played: bool,
    knowing: Rulebook | None = None,
) -> NextStep:
    """Mistakes that have piled up, the course, a first deal, the puzzles, the weakest theme.

    For someone `knowing` another rulebook, the course is just its differences.
    """
    done = solved(attempts)
    studied = on_the_path(attempts, rules, differences=bool(knowing))
    learnt = solved(studied)
    course = library.course(rules)
    known = library.course(knowing.rules_or_usual(rules.players)) if knowing else None
    lesson = next((one for one in course.path(known) if f"lesson:{one.id}" not in learnt), None)
    if not (lesson or has_played):
        return FIRST_DEAL
    if len(reviews.due) >= (WORTH_A_REVIEW if lesson else 1):
        why = f"{counted(len(reviews.due), 'exercise')} caught you out. Have another go."
        return NextStep("Practise my mistakes", "practice", {"review": "yes"}, sentence(why))
    if lesson:
        return _to_lesson(course, known, lesson, studied)
    for puzzle, _ in library.offered(rules):
        if f"puzzle:{puzzle.id}" not in done:
            return NextStep(f"Next puzzle: {puzzle.title}", "puzzles", {"id": puzzle.id})
    shares = {known.theme: known.share for known in mastery(attempts)}
    weakest = min(drill_themes(rules), key=lambda theme: shares.get(theme, 0))
    return NextStep(f"Practise: {weakest.label}", "practice", {"theme": weakest})


def _to_lesson(
    course: Course, known: Course | None, lesson: Lesson, attempts: Sequence[Attempt]
) -> NextStep:
    """A lesson that was left half done is taken up after the last step that was answered."""
    query = {"lesson": lesson.id} | ({"knowing": known.rules.book.id} if known else {})
    if not any(attempt.item.startswith("lesson:") for attempt in attempts):
        return NextStep("Start the first lesson", "learn", query)
    path = [other.id for other in course.path(known)]
    why = f"Next is lesson {path.index(lesson.id) + 1} of {len(path)}."
    answered = {attempt.item for attempt in attempts if attempt.outcome in ("solved", "shown")}
    reading = course.new_in(lesson.id, known) if known else course.reading(lesson.id)
    items = [f"lesson:{lesson.id}#{screen.place}" for screen in reading.screens]
    reached = max((step for step, item in enumerate(items, 1) if item in answered), default=0)
    if not reached:
        return NextStep(f"Next lesson: {lesson.title}", "learn", query, why)
    query["step"] = str(min(reached + 1, len(items)))
    return NextStep(f"Carry on with: {lesson.title}", "learn", query, why)
