"""One play's verdict under another rulebook, and the rule that makes the difference."""

from collections.abc import Sequence

from trainer.analysis.compare.verdicts import Comparison
from trainer.engine.rulebook import Rules
from trainer.wording.cards import counted, joined, number, sentence
from trainer.wording.dialect import worded_as
from trainer.wording.faults import explain
from trainer.wording.options import is_relevant, state
from trainer.wording.plays import praise
from trainer.wording.positions import explain_impossible


def tally(found: Sequence[Comparison]) -> str:
    """As in "Six of the nine rulebooks allow it"."""
    allow = sum(bool(each.verdict and each.verdict.legal) for each in found)
    if allow == len(found):
        return "Every rulebook allows it"
    if not allow:
        unsettled = any(each.turns_on_suits for each in found)
        return (
            "Only a rulebook with sequences might allow it"
            if unsettled
            else "No rulebook allows it"
        )
    verb = "allows" if allow == 1 else "allow"
    return sentence(f"{number(allow)} of the {counted(len(found), 'rulebook')} {verb} it")


def headline(comparison: Comparison, own: Rules) -> str:
    rules = comparison.position.rules
    table = f", for {number(rules.players)} players" if rules.players != own.players else ""
    if comparison.verdict:
        answer = "allowed" if comparison.verdict.legal else "not allowed"
    else:
        answer = "it depends on the suits" if comparison.turns_on_suits else "this couldn't happen"
    return f"{rules.book.name}{table}: {answer}"


def reasons(comparison: Comparison) -> list[str]:
    position, verdict = comparison.position, comparison.verdict
    if comparison.turns_on_suits:
        return ["Those cards are a sequence if they are of one suit. Give their suits to be sure."]
    if not verdict:
        return [explain_impossible(found, position) for found in comparison.impossible]
    return [explain(fault, position) for fault in verdict.faults] or [praise(position, verdict)]


def differences(comparison: Comparison, own: Rules) -> list[str]:
    """For each rule that differs, what this rulebook says and then what `own` says."""
    lines = []
    for option in comparison.differences:
        here, there = (
            state(worded_as(rules, own), option) if is_relevant(rules, option) else ""
            for rules in (comparison.position.rules, own)
        )
        if line := joined(here and f"Here: {here}", there and f"In {own.book.name}: {there}"):
            lines.append(line)
    title = "The rule that differs" if len(lines) == 1 else "The rules that differ"
    return [f"{title}:", *lines] if lines else []
