"""A generated question, and the puzzle that it becomes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from trainer.content.exercise import Goal, Kind
from trainer.content.puzzles import Puzzle
from trainer.content.themes import Theme
from trainer.engine.cards import Cards
from trainer.engine.impossibilities import impossibilities
from trainer.engine.play import Play
from trainer.engine.position import Position
from trainer.engine.scoring import Side, side_impossibilities
from trainer.files.validation import validate
from trainer.formats.positions import write_play, write_position
from trainer.formats.sides import write_side
from trainer.notation.cards import write_cards


@dataclass(frozen=True)
class Question:
    kind: Kind
    explanation: str
    hint: str = ""
    position: Position | None = None
    goal: Goal | None = None
    play: Play | None = None
    side: Side | None = None
    cards: Cards = ()
    # Empty for the kind's usual question.
    words: str = ""
    choices: tuple[dict[str, Any], ...] = ()
    # The answer that the explanation relies on, for the task to confirm.
    expect: str = ""

    @property
    def is_possible(self) -> bool:
        """House rules can forbid a table that a situation takes for granted."""
        if self.side:
            return not side_impossibilities(self.side)
        return not (self.position and impossibilities(self.position))

    def puzzle(self, name: str, title: str, theme: Theme) -> Puzzle:
        written = {
            "id": name,
            "title": title,
            "theme": theme,
            "kind": self.kind,
            "goal": self.goal,
            "position": self.position and write_position(self.position),
            "play": self.play and write_play(self.play),
            "side": self.side and write_side(self.side),
            "cards": write_cards(self.cards),
            "question": self.words,
            "choices": list(self.choices),
            "expect": self.expect,
            "hint": self.hint,
            "explanation": self.explanation,
        }
        return validate(Puzzle, {key: value for key, value in written.items() if value})


def choices(right: str, offered: Mapping[str, str] | Iterable[str]) -> tuple[dict[str, Any], ...]:
    """`offered` gives each one's words by its id, or just ids where those are the words."""
    texts = offered if isinstance(offered, Mapping) else {one: one for one in offered}
    return tuple({"id": one, "text": texts[one], "right": one == right} for one in texts)
