"""`canasta score`"""

from argparse import Namespace

from trainer.cli.as_read import side_as_read
from trainer.cli.documents import Report, answer_each, file_arguments
from trainer.engine.rulebook import Rulebooks
from trainer.engine.scoring import score_side
from trainer.formats.documents import Document
from trainer.formats.sides import read_side
from trainer.wording.cards import figure
from trainer.wording.scores import describe_item

arguments = file_arguments


def run(args: Namespace) -> int:
    return answer_each(args, _answer)


def _answer(document: Document, rulebooks: Rulebooks) -> Report:
    side = read_side(document, rulebooks)
    score = score_side(side)
    items = [
        {"what": describe_item(item), "points": item.points, "kind": item.kind, "count": item.count}
        for item in score.items
    ]
    return Report(
        {"total": score.total, "items": items},
        lambda: [
            f"{side.rules.book.name}:",
            *(f"{figure(item.points):>8}  {describe_item(item)}" for item in score.items),
            f"{figure(score.total):>8}  Total",
        ],
        side_as_read(side),
    )
