"""The one thing that the home page suggests."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from trainer.content.drills import drill_themes
from trainer.content.lessons import Reading
from trainer.content.library import Library
from trainer.engine.rulebook import Rules
from trainer.progress.mastery import mastery
from trainer.progress.reviews import Reviews
from trainer.progress.sittings import solved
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
) -> NextStep:
    """Mistakes that have piled up, the course, a first deal, the puzzles, the weakest theme."""
    done = solved(attempts)
    lessons = library.course(rules).lessons.values()
    lesson = next((one for one in lessons if f"lesson:{one.id}" not in done), None)
    if not (lesson or has_played):
        return FIRST_DEAL
    if len(reviews.due) >= (WORTH_A_REVIEW if lesson else 1):
        why = f"{counted(len(reviews.due), 'exercise')} caught you out. Have another go."
        return NextStep("Practise my mistakes", "practice", {"review": "yes"}, sentence(why))
    if lesson:
        return _to_lesson(library.course(rules).reading(lesson.id), attempts)
    for puzzle, _ in library.offered(rules):
        if f"puzzle:{puzzle.id}" not in done:
            return NextStep(f"Next puzzle: {puzzle.title}", "puzzles", {"id": puzzle.id})
    shares = {known.theme: known.share for known in mastery(attempts)}
    weakest = min(drill_themes(rules), key=lambda theme: shares.get(theme, 0))
    return NextStep(f"Practise: {weakest.label}", "practice", {"theme": weakest})


def _to_lesson(reading: Reading, attempts: Sequence[Attempt]) -> NextStep:
    """A lesson that was left half done is taken up after the last step that was answered."""
    lesson = reading.lesson
    answered = {attempt.item for attempt in attempts if attempt.outcome in ("solved", "shown")}
    steps = enumerate(reading.screens, 1)
    reached = max((n for n, s in steps if f"lesson:{lesson.id}#{s.place}" in answered), default=0)
    if reached:
        step = str(min(reached + 1, len(reading.screens)))
        return NextStep(
            f"Carry on with: {lesson.title}", "learn", {"lesson": lesson.id, "step": step}
        )
    begun = any(attempt.item.startswith("lesson:") for attempt in attempts)
    label = f"Next lesson: {lesson.title}" if begun else "Start the first lesson"
    return NextStep(label, "learn", {"lesson": lesson.id})
