"""`canasta discards`"""

from argparse import Namespace
from typing import Any

from trainer.analysis.discards import DiscardRisk, analyse_discards
from trainer.cli.as_read import position_as_read
from trainer.cli.documents import Report, answer_each, file_arguments
from trainer.engine.position import Position, Stage
from trainer.engine.rulebook import Rulebooks
from trainer.files.problems import InputError
from trainer.formats.documents import Document
from trainer.formats.positions import read_position
from trainer.wording.cards import card_name, joined, sentence
from trainer.wording.discards import (
    assumption,
    both_percents,
    cost,
    estimates,
    last_take,
    stake,
    what_is_estimated,
    why,
)
from trainer.wording.faults import explain

arguments = file_arguments


def run(args: Namespace) -> int:
    return answer_each(args, _answer)


def _answer(document: Document, rulebooks: Rulebooks) -> Report:
    position = read_position(document, rulebooks)
    if position.stage is Stage.DRAW:
        raise InputError("A discard comes after the draw. Leave out the stage, or make it meld.")
    risks = analyse_discards(position)
    assumed = joined(assumption(position), last_take(position))
    return Report(
        {"discards": [_as_json(r, position) for r in risks], "assumption": assumed},
        lambda: [*_as_text(risks, position), assumed],
        position_as_read(position),
    )


def _as_json(risk: DiscardRisk, position: Position) -> dict[str, Any]:
    return {
        "card": risk.card.rank,
        "legal": risk.legal,
        "risk": risk.risk,
        "exact": risk.exact,
        "within": risk.error,
        "likely": risk.likely,
        "faults": [{"rule": f.rule, "message": explain(f, position)} for f in risk.faults],
        "why": why(risk, position),
        "stake": stake(risk, position),
        "cost": cost(risk, position),
    }


def _as_text(risks: tuple[DiscardRisk, ...], position: Position) -> list[str]:
    lines = [f"{position.rules.book.name}: the chance that the next player can take the pile."]
    for risk in sorted(risks, key=lambda risk: (not risk.legal, risk.risk)):
        name = sentence(card_name(risk.card))
        if risk.legal:
            lines.append(f"  {name}: {both_percents(risk)}. {why(risk, position)}")
            lines.append(f"    {stake(risk, position)} {cost(risk, position)}")
        else:
            reasons = " ".join(explain(fault, position) for fault in risk.faults)
            lines.append(f"  {name}: not allowed. {reasons}")
    return [*lines, *filter(None, [what_is_estimated(risks), estimates(risks)])]
