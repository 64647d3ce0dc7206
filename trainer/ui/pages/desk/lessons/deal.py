"""A step that is a deal to play. Its cards are the app's to stack, and its words the author's."""

from collections.abc import Sequence

from trainer.content.authoring.lessons.manuscript import STEPS
from trainer.content.deals.script import Aim, Cue, GuidedDeal
from trainer.engine.rulebook import Rules
from trainer.ui.pages.desk.lessons.draft import LessonDraft
from trainer.ui.pages.desk.lessons.passages import passages
from trainer.ui.widgets import text
from trainer.wording.cards import listed

_AIMS = {
    Aim.OPEN: "open",
    Aim.MELD: "lay a meld",
    Aim.TAKE_PILE: "take the pile",
    Aim.CANASTA: "make a canasta",
    Aim.FOOT: "reach any foot",
    Aim.GO_OUT: "go out",
}
_MOMENTS = {
    Cue.START: "At the start",
    Cue.DRAW: "When it is time to draw",
    Cue.THREE: "When a three is drawn and laid out",
    Cue.HELD_THREE: "When a three is drawn and kept",
    Cue.OPEN: "When it is time to open",
    Cue.OPEN_MORE: "When the opening needs more than one meld",
    Cue.OPEN_WILD: "When the opening needs a wild card",
    Cue.OPENED: "Once they have opened",
    Cue.MELD: "When there is a new meld to lay",
    Cue.ADD: "When a card fits a meld",
    Cue.DISCARD: "When it is time to discard",
    Cue.TALON: "When they get a talon",
    Cue.WATCH: "While the others play",
    Cue.PARTNER_ADDS: "When partner adds to a meld",
    Cue.PARTNER_CANASTA: "When partner makes a canasta",
    Cue.PARTNER_FOOT: "When partner reaches the foot",
    Cue.FROZEN: "When the pile is frozen",
    Cue.TAKE_PILE: "When the pile can be taken",
    Cue.TAKE_FROZEN: "When a frozen pile can be taken",
    Cue.PAIR: "When they hold the pair for the pile",
    Cue.PICK_UP: "When they pick up the pile",
    Cue.CANASTA: "When a canasta can be made",
    Cue.CANASTA_WILD: "When a wild card would make the canasta",
    Cue.CANASTA_MADE: "Once the canasta is made",
    Cue.ANOTHER_CANASTA: "When another canasta can be made",
    Cue.WILD_CANASTA: "When a wild canasta can be made",
    Cue.FOOT: "When the foot can be reached",
    Cue.TAKE_FOOT: "When they pick up the foot",
    Cue.ASK: "When it is time to ask partner",
    Cue.REFUSED: "When partner says no",
    Cue.GO_OUT: "When it is time to go out",
    Cue.LAST_CARD: "At the last card",
    Cue.DONE: "At the end",
    Cue.SCORE: "With the score",
}


def deal_in_words(deal: GuidedDeal) -> str:
    if not deal.aims:
        return "A whole deal to play, with the coach."
    return f"A deal to play, stacked so that they can {listed([_AIMS[aim] for aim in deal.aims])}."


def deal_form(
    draft: LessonDraft, place: str, deal: GuidedDeal | None, tables: Sequence[Rules]
) -> None:
    if deal is None:
        text.paragraph("This deal can’t be read. Undo the last change, or mend it under “As text”.")
        return
    text.paragraph(f"{deal_in_words(deal)} These are the guide’s words.")
    known = (STEPS, place, "deal", "says")
    for cue in Cue:
        if cue in deal.says or draft.shows_all:
            passages(draft, (*known, cue.value), _MOMENTS[cue], tables)
