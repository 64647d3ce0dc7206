"""`canasta score`"""

from argparse import Namespace

from trainer.cli.answering import Answer, Rulebooks, answer_each, file_arguments
from trainer.cli.as_read import side_as_read
from trainer.engine.scoring import score_side
from trainer.notation.documents import Document
from trainer.notation.sides import read_side
from trainer.wording.cards import figure
from trainer.wording.scores import describe_item

arguments = file_arguments


def run(args: Namespace) -> int:
    return answer_each(args, _answer, side_as_read)


def _answer(document: Document, rulebooks: Rulebooks) -> Answer:
    side = read_side(document, rulebooks)
    score = score_side(side)
    items = [
        {"what": describe_item(item), "points": item.points, "kind": item.kind, "count": item.count}
        for item in score.items
    ]
    return Answer(
        {"total": score.total, "items": items},
        lambda: [
            f"{side.rules.book.name}:",
            *(f"{figure(item.points):>8}  {describe_item(item)}" for item in score.items),
            f"{figure(score.total):>8}  Total",
        ],
    )
