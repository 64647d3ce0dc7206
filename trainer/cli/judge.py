"""`canasta judge`"""

from argparse import Namespace

from trainer.cli.as_read import play_as_read, position_as_read
from trainer.cli.documents import Report, answer_each, file_arguments
from trainer.engine.judge import judge
from trainer.engine.rulebook import Rulebooks
from trainer.formats.documents import Document
from trainer.formats.positions import read_position_and_play, write_play
from trainer.notation.cards import write_cards
from trainer.wording.faults import explain, source
from trainer.wording.plays import advice, praise

arguments = file_arguments


def run(args: Namespace) -> int:
    return answer_each(args, _answer)


def _answer(document: Document, rulebooks: Rulebooks) -> Report:
    position, play = read_position_and_play(document, rulebooks)
    verdict = judge(position, play)
    fix, note = (None, praise(position, verdict)) if verdict.legal else advice(position, play)
    faults = [
        {
            "rule": fault.rule,
            "message": explain(fault, position),
            "source": source(fault, position.rules),
            "part": fault.part,
            "cards": write_cards(fault.cards),
            "have": fault.have,
            "need": fault.need,
        }
        for fault in verdict.faults
    ]
    return Report(
        {
            "legal": verdict.legal,
            "faults": faults,
            "fix": fix and write_play(fix),
            "note": note,
            "goes_out": verdict.goes_out,
            "concealed": verdict.concealed,
        },
        lambda: [
            f"{position.rules.book.name}: {'legal' if verdict.legal else 'not legal'}.",
            *(f"  {fault['message']} ({fault['source']})" for fault in faults),
            *([note] if note else []),
        ],
        position_as_read(position) + play_as_read(play),
    )
