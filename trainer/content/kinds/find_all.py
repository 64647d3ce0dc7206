"""Find every lay-down, or every way to take the pile."""

from collections.abc import Hashable, Iterator, Sequence

from trainer.content.kinds.grades import Grade, Outcome, refusal
from trainer.content.kinds.task import Button, Task
from trainer.engine.cached import cached_property
from trainer.engine.judge import judge
from trainer.engine.melds import table_identity
from trainer.engine.play import Play
from trainer.engine.plays import LayDown, Plays
from trainer.engine.position import Stage
from trainer.files.problems import Problem
from trainer.wording.cards import counted, listed, meld_name, number
from trainer.wording.plays import how_many, why_none

THERE_IS_NONE = "There is none"
THATS_ALL = "That's all"
MOST_TO_FIND = 30
_TO_BE_SURE = 200_000

# The places in `FindAllTask.plays` of those found so far.
Found = Sequence[int]


class FindAllTask(Task):
    @cached_property
    def listing(self) -> Plays:
        plays = Plays(self.position)
        seems_few = not plays.exact and plays.count <= MOST_TO_FIND
        return Plays(self.position, effort=_TO_BE_SURE) if seems_few else plays

    @cached_property
    def plays(self) -> list[LayDown]:
        return self.listing.page(0, MOST_TO_FIND)

    @cached_property
    def _places(self) -> dict[Hashable, int]:
        return {table_identity(play.table): place for place, play in enumerate(self.plays)}

    @property
    def answer(self) -> Hashable:
        return self.listing.count, frozenset(self._places)

    @property
    def in_short(self) -> str:
        return str(self.listing.count)

    def usual_question(self) -> str:
        if self.position.stage is Stage.DRAW:
            return "Find every way to take the pile."
        if self.position.opened:
            return "Find every way to lay cards from this hand."
        return "Find every way to open with this hand."

    @property
    def buttons(self) -> list[Button]:
        """The one for before the first find, and the one for after it."""
        return [Button("there-is-none", THERE_IS_NONE), Button("thats-all", THATS_ALL)]

    def flaws(self) -> Iterator[Problem]:
        if self.listing.count > MOST_TO_FIND:
            many = f"There are {how_many(self.listing)} answers"
            message = f"{many}, and nobody wants to find more than {MOST_TO_FIND}."
            yield self.exercise.problem(message, "position")
        elif not self.listing.exact:
            message = "This hand has too many ways to play to be sure of every answer."
            yield self.exercise.problem(f"{message} Take some cards away.", "position")

    def tally(self, found: Found) -> str:
        """The total waits for the first find, since "0 of 0" would give a puzzle away."""
        if not found:
            return "None found yet"
        total = f" of {len(self.plays)}" if self.exercise.tell_count else ""
        return f"{len(found)}{total} found"

    def grade(self, play: Play, found: Found) -> tuple[Grade, Found]:
        verdict = judge(self.position, play)
        if not verdict.legal:
            return refusal(self.position, verdict), found
        place = self._places.get(table_identity(verdict.after.ours))
        if place is None:
            return Grade.saying(Outcome.NOTE, "Lay some cards first, then tap Check."), found
        if place in found:
            again = "Suits make no difference to a set, and nor does the order of the melds."
            title = "You have found that one already"
            return Grade.saying(Outcome.NOTE, again, title=title), found
        found = (*found, place)
        if len(found) == len(self.plays) and self.exercise.tell_count:
            return self._all_found(found), found
        more = "Now look for another." if self.exercise.tell_count else "Is there another?"
        return Grade.saying(Outcome.PROGRESS, more, title=f"Yes! {self.tally(found)}"), found

    def grade_no_more(self, found: Found) -> Grade:
        """For "there is none" and "that's all"."""
        left = len(self.plays) - len(found)
        if not left:
            return self._all_found(found)
        if not found:
            more = "There is at least one. Have another look."
        elif self.exercise.tell_count:
            more = f"There {'is' if left == 1 else 'are'} {number(left)} more. Have another look."
        else:
            more = "There is at least one more. Have another look."
        return Grade.saying(Outcome.SHORT, more, title="Not quite")

    def _all_found(self, found: Found) -> Grade:
        if not found:
            return Grade.saying(
                Outcome.SOLVED, why_none(self.position), title="Right, there is none"
            )
        every = "That is the only one." if len(found) == 1 else "That is all of them."
        return Grade.saying(Outcome.SOLVED, f"{len(found)} of {len(found)} found. {every}")

    def missed(self, found: Found) -> list[LayDown]:
        return [play for place, play in enumerate(self.plays) if place not in found]

    def hints(self, found: Found = ()) -> list[Grade]:
        hints = super().hints()
        for play in self.missed(found)[:1]:
            names = dict.fromkeys(meld_name(g.named) for g in play.groups)
            melds = listed(list(names))
            line = f"One that you haven't found has {counted(play.size, 'card')}. Look at {melds}."
            hints.append(Grade.saying(Outcome.NOTE, line, title="Hint"))
            here = "Here it is, on the table. Tap Check to count it."
            hints.append(Grade.saying(Outcome.NOTE, here, title="Hint", show=play.play))
        return hints

    def solution(self, found: Found = ()) -> Grade:
        if not self.plays:
            return Grade.saying(Outcome.SHOWN, why_none(self.position), title="There is none")
        line = f"You found {len(found)} of {len(self.plays)}. The others are shown below the table."
        return Grade.saying(Outcome.SHOWN, line, title="The answer")
