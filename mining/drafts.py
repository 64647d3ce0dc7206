"""A candidate on its way to being a puzzle, kept as a line of JSON."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from mining.candidates import RightPlay, can_be_shown, contests, moments, move_of
from mining.playouts import Loss, Move
from mining.puzzle_view import PuzzleView
from trainer.content.decisions.digest import seal_of
from trainer.content.puzzles import Puzzle
from trainer.engine.game import Deal, GameStage, Happened
from trainer.engine.play import Play
from trainer.engine.rulebook import Rules
from trainer.files.validation import validate
from trainer.formats.positions import write_play
from trainer.rulebooks import shipped

_EARLY_TURNS = 16


class Draft(BaseModel):
    # The rulebook, the deal, the moment in it and the contest, which also seed its redeals.
    id: str
    verdict: RightPlay
    tempts: str
    # By the Master's own values.
    gap: int
    shown: dict[str, Any]
    # The better one first.
    plays: list[Any]
    screened: Loss | None = None
    rehearsed: Loss | None = None
    playouts: int = 0
    confirmed: Loss | None = None

    @property
    def rules(self) -> Rules:
        return shipped()[self.shown["rules"]].rules()

    @property
    def deal(self) -> str:
        return self.id.rsplit("-", 2)[0]

    @property
    def puzzle(self) -> Puzzle:
        """With stand-ins for its words."""
        better = {"text": "Better", "play": self.plays[0], "right": "yes"}
        worse = {"text": "Worse", "play": self.plays[1]}
        data = {"id": self.id, "title": self.verdict.value, "kind": "decision", **self.shown}
        data["choices"] = [better, worse]
        if self.confirmed:
            worse |= {"behind": self.confirmed.points, "error": self.confirmed.error}
            data["estimate"] = {"rules": self.shown["rules"], "playouts": self.playouts}
            data["estimate"]["seal"] = seal_of(validate(Puzzle, data))
        return validate(Puzzle, data)


def moves_of(puzzle: Puzzle) -> list[Move]:
    """The right one first."""
    choices = sorted(puzzle.choices, key=lambda choice: not choice.right)
    plays = (choice.play.to_play() for choice in choices if choice.play)
    return [None if play == Play() else play for play in plays]


def drafts_in(rules: Rules, number: int) -> Iterator[Draft]:
    name = f"{rules.book.id}-{number}"
    for moment, deal in enumerate(moments(rules, f"mining {name}")):
        view = deal.view(deal.to_act, history=False)
        if not can_be_shown(view) or _is_early(deal):
            continue
        shown = PuzzleView.at_table(view)
        for place, contest in enumerate(contests(shown, laid=view.stage is GameStage.DISCARD)):
            moves = map(move_of, (contest.better, contest.worse))
            yield Draft(
                id=f"{name}-{moment}-{place}",
                verdict=contest.verdict,
                tempts=contest.tempts,
                gap=contest.gap,
                shown=shown.written,
                plays=[write_play(move) if move else "draw" for move in moves],
            )


def _is_early(deal: Deal) -> bool:
    """With so much still to come, luck drowns the decision, and it is not worth a look."""
    if deal.table.rules.foot_size:
        return all(sum(meld.is_canasta for meld in melds) < 2 for melds in deal.table.melds)
    turns = sum(event.kind is Happened.DISCARDED for event in deal.events)
    return turns < _EARLY_TURNS and deal.stage is not GameStage.DRAW


def read(path: Path) -> dict[str, Draft]:
    """The latest line for each."""
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return {draft.id: draft for draft in map(Draft.model_validate_json, lines)}


def note(path: Path, draft: Draft) -> None:
    with path.open("a", encoding="utf-8") as file:
        file.write(f"{draft.model_dump_json()}\n")
