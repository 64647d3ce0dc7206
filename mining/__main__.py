"""Mine decision puzzles, or play a finished one out again. docs/performance.md has the method."""

import argparse
import json
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from random import Random

from mining import drafts, redeals, trials
from mining.candidates import can_be_shown, moments
from mining.drafts import Draft, moves_of
from mining.playouts import losses, outcomes
from mining.puzzle_view import PuzzleView
from trainer.content.authoring.puzzle_yaml import puzzle_yaml
from trainer.content.puzzles import Puzzle
from trainer.formats.documents import read_file
from trainer.rulebooks import shipped

_FITTING_DEALS, _MOMENTS_FITTED = 60, 0.2


def mine(args: argparse.Namespace) -> None:
    """Find, screen and confirm, and print the drafts that pass. Nothing logged is done twice."""
    known = drafts.read(args.log)

    def taken_through(trial: Callable[[Draft], Draft], waiting: Iterable[Draft]) -> None:
        for draft in map(trial, list(waiting)):
            known[draft.id] = draft
            drafts.note(args.log, draft)

    rules, searched = shipped()[args.book].rules(), {draft.deal for draft in known.values()}
    for number in range(*args.deals):
        if f"{args.book}-{number}" not in searched:
            taken_through(lambda found: found, drafts.drafts_in(rules, number))
    ids = args.only or [draft.id for draft in trials.likeliest(known.values(), args.each)]

    def chosen(test: Callable[[Draft], object]) -> Iterable[Draft]:
        return filter(test, (known[id] for id in ids))

    taken_through(trials.screened, chosen(lambda d: not d.screened))
    if not args.screen_only:
        taken_through(
            trials.rehearsed, chosen(lambda d: trials.is_promising(d) and not d.rehearsed)
        )
        taken_through(trials.confirmed, chosen(lambda d: d.playouts and not d.confirmed))
    passed = trials.is_promising if args.screen_only else trials.is_confirmed
    print("---\n".join(puzzle_yaml(draft.puzzle) for draft in chosen(passed)), end="")


def replay(args: argparse.Namespace) -> None:
    """Play puzzles out from their files, on fresh redeals."""
    for document in (one for file in args.files for one in read_file(file)):
        puzzle = document.validate(Puzzle)
        if not puzzle.estimate:
            continue
        book, count = puzzle.estimate.rules, args.playouts or puzzle.estimate.playouts
        shown = PuzzleView.in_puzzle(puzzle, shipped()[args.rules or book].rules())
        margins = outcomes(shown, moves_of(puzzle), f"replay {args.seed} {puzzle.id}")
        wrong = (choice for choice in puzzle.choices if not choice.right)
        for choice, loss in zip(wrong, losses(list(islice(margins, count))), strict=True):
            was, now = f"{choice.behind} ± {choice.error}", f"{loss.points} ± {loss.error}"
            print(f"{puzzle.id}: “{choice.text}” loses {now}. Its file says {was}.", flush=True)


def fit(args: argparse.Namespace) -> None:
    """Learn afresh what hidden hands are like under a rulebook."""
    rules, random, samples = shipped()[args.book].rules(), Random(1), []
    for number in range(_FITTING_DEALS):
        for deal in moments(rules, f"holdings {args.book} {number}"):
            view = deal.view(deal.to_act, history=False)
            if random.random() < _MOMENTS_FITTED and can_be_shown(view):
                hands = deal.hands[view.seat :] + deal.hands[: view.seat]
                samples.append((PuzzleView.at_table(view).view, hands))
    books = json.loads(redeals.WEIGHTS.read_text(encoding="utf-8"))
    books[args.book] = redeals.fit(samples, random)
    redeals.WEIGHTS.write_text(f"{json.dumps(books)}\n", encoding="utf-8")


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m mining", description=__doc__)
    commands = parser.add_subparsers(required=True)

    def command(run: Callable[[argparse.Namespace], None]) -> argparse.ArgumentParser:
        added = commands.add_parser(run.__name__, help=run.__doc__, description=run.__doc__)
        added.set_defaults(run=run)
        return added

    mining = command(mine)
    mining.add_argument("book", choices=shipped())
    mining.add_argument("log", type=Path, help="where this rulebook's results are kept")
    mining.add_argument("--deals", type=int, nargs=2, default=(0, 20), metavar=("FROM", "TO"))
    mining.add_argument("--each", type=int, default=2, help="how many to try for each verdict")
    mining.add_argument("--only", nargs="+", metavar="ID", help="try just these, from the log")
    mining.add_argument("--screen-only", action="store_true", help="to read before confirming")
    replaying = command(replay)
    replaying.add_argument("files", type=Path, nargs="+")
    replaying.add_argument("--playouts", type=int, help="by default, as many as in the file")
    replaying.add_argument("--rules", choices=shipped(), help="a rulebook like the puzzle's own")
    replaying.add_argument("--seed", default="1")
    command(fit).add_argument("book", choices=shipped())
    args = parser.parse_args(argv)
    args.run(args)


if __name__ == "__main__":
    main()
