"""Handouts as PDFs, which need no colour. Each function returns the bytes of one file."""

from trainer.printing.answers import answer_sheet
from trainer.printing.beginners_crib import crib
from trainer.printing.link_card import link_card
from trainer.printing.notes import lesson_notes
from trainer.printing.paper import Paper
from trainer.printing.rule_card import large_rule_card, rule_card
from trainer.printing.score_sheet import score_sheet
from trainer.printing.sheet import Sheet
from trainer.printing.worksheet import worksheet

__all__ = [
    "Paper",
    "Sheet",
    "answer_sheet",
    "crib",
    "large_rule_card",
    "lesson_notes",
    "link_card",
    "rule_card",
    "score_sheet",
    "worksheet",
]
