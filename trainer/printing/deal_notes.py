"""A lesson's deal on paper: turn by turn, with the guide's words and the cards played."""

from collections.abc import Iterator

from reportlab.platypus import Flowable

from trainer.content.deals.script import Cue, Script
from trainer.content.deals.story import LEARNER
from trainer.content.deals.walkthrough import GuidedTurn, walk_through
from trainer.content.kinds.without_buttons import without_buttons
from trainer.engine.cards import in_order
from trainer.engine.game import Event, Game, Happened
from trainer.engine.melds import Meld
from trainer.engine.places import lay_out
from trainer.engine.play import Group
from trainer.engine.rulebook import Rules
from trainer.printing.cards import Fan, card_rows, side_by_side
from trainer.printing.panels import PADDING
from trainer.printing.pictures import words_and_cards
from trainer.printing.scenes import table_rows
from trainer.printing.typeface import bullet_point, paragraph
from trainer.wording.cards import figure, meld_name, sentence
from trainer.wording.events import describe_event
from trainer.wording.scores import describe_item
from trainer.wording.seats import seat_names, side_names
from trainer.wording.summary import lines as summary_lines

# What is given, and what comes of it.
Passage = tuple[list[Flowable], list[Flowable]]

_CAPTIONS = {
    Happened.DREW: "draw",
    Happened.THREE_LAID_OUT: "lay out",
    Happened.REPLACED: "draw again",
    Happened.PICKED_UP: "pick up",
    Happened.TOOK_FOOT: "your foot",
    Happened.DISCARDED: "discard",
    Happened.TALON: "extra cards",
}
_ASKING = (Happened.ASKED, Happened.SAID_YES, Happened.SAID_NO, Happened.HAD_TO_SAY_NO)


def deal_passages(script: Script, rules: Rules, width: float) -> Iterator[Passage]:
    if script.whole:
        yield _to_play_for_real(rules, width)
        return
    turns, game = walk_through(script, rules)
    for turn in turns:
        start = turn is turns[0] and without_buttons(script.said(Cue.START))
        heading = paragraph(start) if start else paragraph("Your turn", bold=True)
        table = side_by_side(table_rows(turn.before, width))
        yield [heading, *table], [*_played(turn, rules, width - 2 * PADDING)]
    if game.deal.table.ending:
        said = without_buttons(script.said(Cue.SCORE))
        yield [paragraph("The score", bold=True), paragraph(said)], _score(game)


def _played(turn: GuidedTurn, rules: Rules, width: float) -> Iterator[Flowable]:
    """Each thing that the guide says, beside its cards and any that follow without a word."""
    names = seat_names(rules, LEARNER)
    told: list[tuple[str, list[Fan]]] = []
    for move in turn.moves:
        event, said = move.event, without_buttons(move.says)
        if event and event.kind in _ASKING:
            said = f"{said} {describe_event(event, rules, names)}".strip()
        fans = [*_fans(event, rules)] if event and event.seat == LEARNER else []
        if event and fans and not said and not (told and told[-1][1]):
            said = describe_event(event, rules, names)
        if said:
            told.append((said, []))
        if fans:
            told[-1][1].extend(fan for fan in fans if fan.cards)
    for said, fans in told:
        yield from words_and_cards(said, fans, width)


def _fans(event: Event, rules: Rules) -> Iterator[Fan]:
    def home(group: Group) -> str:
        (place,) = (place for place in lay_out(rules, event.melds, (group,)) if place.added)
        joined = Meld.of(group.on) if group.on else place.before
        return f"on {meld_name(joined)}" if joined else "new meld"

    if event.kind is Happened.CLAIMED:
        yield from (Fan(group.cards, "take the pile") for group in event.groups)
    elif event.kind is Happened.LAID:
        yield from (Fan(group.cards, home(group)) for group in event.groups)
    elif event.kind in _CAPTIONS:
        yield Fan(in_order(event.cards), _CAPTIONS[event.kind])


def _score(game: Game) -> list[Flowable]:
    lines: list[Flowable] = []
    for name, score in zip(side_names(game.rules, LEARNER), game.deal.scores, strict=True):
        lines.append(paragraph(f"{sentence(name)}: {figure(score.total)}", bold=True))
        said = (f"{describe_item(item)}: {figure(item.points)}" for item in score.items)
        lines += [bullet_point(line) for line in said]
    return lines


def _to_play_for_real(rules: Rules, width: float) -> Passage:
    """A shuffled deal has no story to print, so this says how to set one up."""
    dealt = Game.start(rules, "notes").deal.view(LEARNER).position
    given = [
        paragraph("Play this deal in the app, or with real cards, like this.", bold=True),
        paragraph(" ".join(line.text for line in summary_lines.deal(rules))),
        *card_rows("A first hand", [Fan(in_order(dealt.hand))], width),
    ]
    turn = [bullet_point(line.text) for line in summary_lines.turn(rules)]
    return given, [paragraph("On each turn", bold=True), *turn]
