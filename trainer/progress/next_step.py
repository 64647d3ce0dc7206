"""The one thing that the home page suggests."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from trainer.catalogue.snapshot import Catalogue
from trainer.content.kinds.grades import Outcome
from trainer.content.lessons.course import Course
from trainer.content.lessons.minutes import minutes
from trainer.content.ownership import is_clubs
from trainer.content.puzzles import Puzzle
from trainer.content.themes import Theme
from trainer.engine.cards import Card, Cards, Rank
from trainer.engine.rulebook import Rulebook, Rules
from trainer.progress.course.lessons import Stop, here, stops
from trainer.progress.ladder.climbs import Climb
from trainer.progress.log.items import made_at, review_label
from trainer.progress.practice.next_puzzle import NextPuzzle, PuzzleChooser
from trainer.progress.practice.reviews import Reviews
from trainer.store.database.schema import now
from trainer.store.learners.attempts import Attempt
from trainer.wording.cards import counted, sentence

# Fewer mistakes than this can wait until the course is finished.
WORTH_A_REVIEW = 5
# Beyond the main path, so many puzzles come between one lesson and the next,
PUZZLES_BETWEEN_LESSONS = 3
# and so many lessons and puzzles between one game and the next.
BETWEEN_GAMES = 8

A_CANASTA = (*[Card(Rank.KING)] * 5, Card(Rank.TWO), Card(Rank.JOKER))


@dataclass(frozen=True, slots=True)
class NextStep:
    label: str
    page: str
    query: dict[str, str] = field(default_factory=dict)
    why: str = ""
    # For its picture: some cards, its own name if it has one, and its length if that is known.
    cards: Cards = A_CANASTA
    title: str = ""
    minutes: int = 0


FIRST_DEAL = NextStep(
    "Play against the computer",
    "play",
    why="You know enough to sit down at a table. Take as long as you like, "
    "and ask the coach whenever you are unsure.",
)
_ANOTHER_GAME = replace(FIRST_DEAL, why="You have learnt a good deal since your last game.")


def next_step(
    attempts: Sequence[Attempt],
    reviews: Reviews,
    catalogue: Catalogue,
    rules: Rules,
    *,
    has_played: bool,
    knowing: Rulebook | None = None,
    last_played: datetime | None = None,
    climb: Climb | None = None,
) -> NextStep:
    """Mistakes that have piled up, the main path, a game, and then by turns puzzles, side paths
    and more games.

    For someone `knowing` another rulebook, the course is just its differences.
    """
    known = catalogue.course(knowing.rules_or_usual(rules.players)) if knowing else None
    path = stops(attempts, catalogue, rules, known)
    stop = here(path) or next((one for one in path if one.taken_under or one.outdated), None)
    if not (stop or has_played):
        return FIRST_DEAL
    if len(reviews.due) >= (WORTH_A_REVIEW if stop else 1):
        why = f"{counted(len(reviews.due), 'exercise')} to look at again. Have another go."
        return NextStep(review_label(reviews.due), "puzzles", {"review": "yes"}, sentence(why))
    if stop:
        return _to_lesson(catalogue, rules, known, path, stop, attempts)
    # Whole lessons and puzzles, and not a lesson's steps.
    done = [one for one in attempts if one.outcome == Outcome.SOLVED and "#" not in one.item]
    if last_played and sum(one.at > last_played for one in done) >= BETWEEN_GAMES:
        return _ANOTHER_GAME
    rested = not any(one.item.startswith("lesson:") for one in done[-PUZZLES_BETWEEN_LESSONS:])
    if rested and (stop := _on_a_side_path(path, attempts)):
        return _to_lesson(catalogue, rules, known, path, stop, attempts)
    chosen = PuzzleChooser(attempts, catalogue, rules, now(), climb).anything()
    return _to_puzzle(chosen, catalogue, rules)


def _to_puzzle(chosen: NextPuzzle, catalogue: Catalogue, rules: Rules) -> NextStep:
    what = chosen.what
    if not isinstance(what, Puzzle):
        return NextStep(f"Practise: {Theme(what.theme).label}", "puzzles", chosen.query)
    step = NextStep(f"Next puzzle: {what.title}", "puzzles", chosen.query, title=what.title)
    hands = (task.scene.hand for _, task in catalogue.offered_among([what], rules) if task.scene)
    return replace(step, cards=next(hands, ()) or what.cards or A_CANASTA)


def _on_a_side_path(path: Sequence[Stop], attempts: Sequence[Attempt]) -> Stop | None:
    """The lesson last left half done, or the next on that side path, or else the first."""
    side = {f"lesson:{stop.lesson.id}": stop for stop in path if not stop.main}
    visited = (side.get(attempt.item.partition("#")[0]) for attempt in reversed(attempts))
    to_do = [stop for stop in side.values() if not stop.finished]
    if last := next(filter(None, visited), None):
        to_do.sort(key=lambda stop: (stop is not last, stop.chapter != last.chapter))
    return next(iter(to_do), None)


def label_of(stop: Stop) -> str:
    """For the button that leads to it."""
    title = stop.lesson.title
    if stop.outdated:
        return f"Take again: {title}"
    if stop.taken_under:
        return f"What differs: {title}"
    return f"Play: {title}" if stop.lesson.is_deal else f"Next lesson: {title}"


def _why(stop: Stop) -> str:
    if stop.outdated:
        return "Your house rules have changed since you took this lesson, and so has the lesson."
    if stop.taken_under:
        return "Your rules have changed since you took this lesson. You need only the new steps."
    summary = stop.lesson.summary
    return f"From your club. {summary}".strip() if is_clubs(stop.lesson) else summary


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
    screens, cards = stop.screens(course, known, catalogue), lesson.cards or A_CANASTA
    step = NextStep(
        label_of(stop), "learn", query, _why(stop), cards, lesson.title, minutes(screens)
    )
    ours = [attempt for attempt in attempts if made_at(attempt, rules)]
    if stop is path[0] and not any(
        attempt.item.startswith("lesson:") for attempt in (ours if known else attempts)
    ):
        first = "Play your first deal" if lesson.is_deal else "Start the first lesson"
        return replace(step, label=first)
    far_enough = (Outcome.PROGRESS,) if lesson.is_deal else (Outcome.SOLVED, Outcome.SHOWN)
    answered = {attempt.item for attempt in ours if attempt.outcome in far_enough}
    items = [f"lesson:{lesson.id}#{screen.place}" for screen in screens]
    reached = max((number for number, item in enumerate(items, 1) if item in answered), default=0)
    if stop.outdated or not reached:
        return step
    # A link counts the extra steps too.
    counted_in = screens if known or stop.taken_under else course.reading(lesson.id).screens
    number = counted_in.index(screens[min(reached, len(screens) - 1)]) + 1
    return replace(
        step, label=f"Carry on with: {lesson.title}", query=query | {"step": str(number)}
    )
