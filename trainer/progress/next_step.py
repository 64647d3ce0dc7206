"""The one thing that the home page suggests."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from trainer.content.drills import drill_themes
from trainer.content.library import Library
from trainer.engine.rulebook import Rules
from trainer.progress.mastery import mastery
from trainer.progress.reviews import Reviews
from trainer.progress.sittings import solved
from trainer.store.attempts import Attempt

# Fewer mistakes than this can wait until the course is finished.
WORTH_A_REVIEW = 5


@dataclass(frozen=True, slots=True)
class NextStep:
    label: str
    page: str
    query: dict[str, str] = field(default_factory=dict)


def next_step(
    attempts: Sequence[Attempt], reviews: Reviews, library: Library, rules: Rules
) -> NextStep:
    """Mistakes that have piled up, the course, the puzzles, and then the weakest theme."""
    done = solved(attempts)
    lessons = library.course(rules).lessons.values()
    lesson = next((one for one in lessons if f"lesson:{one.id}" not in done), None)
    if len(reviews.due) >= (WORTH_A_REVIEW if lesson else 1):
        return NextStep("Practise my mistakes", "practice", {"review": "yes"})
    if lesson:
        begun = any(attempt.item.startswith("lesson:") for attempt in attempts)
        label = f"Next lesson: {lesson.title}" if begun else "Start the first lesson"
        return NextStep(label, "learn", {"lesson": lesson.id})
    for puzzle, _ in library.offered(rules):
        if f"puzzle:{puzzle.id}" not in done:
            return NextStep(f"Next puzzle: {puzzle.title}", "puzzles", {"id": puzzle.id})
    shares = {known.theme: known.share for known in mastery(attempts)}
    weakest = min(drill_themes(rules), key=lambda theme: shares.get(theme, 0))
    return NextStep(f"Practise: {weakest.label}", "practice", {"theme": weakest})
