"""What the referee and the coach say at the table. Facts are kept apart from advice."""

from collections.abc import Iterable, Sequence

from trainer.coach import Caution, Suggestion
from trainer.engine.game import Action, Refusal, View, play_of
from trainer.engine.judge import judge
from trainer.engine.play import Play
from trainer.ui.table import Feedback, FeedbackLine, Tone
from trainer.ui.table.feedback import fault_lines
from trainer.wording.events import explain_refusal
from trainer.wording.plays import advice, praise

GO_ON = "Go on anyway"
THINK_AGAIN = "Think again"


def refused(view: View, refusal: Refusal, play: Play, *, with_fix: bool) -> Feedback:
    position = refusal.position
    if position is None:
        return Feedback(Tone.ILLEGAL, explain_refusal(refusal))
    lines = fault_lines(refusal.faults, position)
    melding = Play(play.claim, play.lay)
    if with_fix and melding != Play() and not judge(view.position, melding).legal:
        lines += [FeedbackLine(note) for note in advice(view.playable, melding)[1:] if note]
    return Feedback(Tone.ILLEGAL, lines, faults=refusal.faults)


def allowed(view: View, play: Play) -> Feedback:
    """For a lay-down that is only being checked."""
    said = praise(view.position, judge(view.position, play))
    return Feedback(Tone.SOLVED, [f"{said} To play it, tap a card and “Discard”."], "Allowed")


def what_the_answer_means(view: View) -> str:
    if view.bound:
        return "You must now go out."
    if view.table.turn.partner_says:
        return "You may go out, but you don’t have to."
    if view.table.rules.no_is_binding:
        return "You may not go out in this turn."
    return "At this table that is only advice, so the choice is yours."


def suggested(suggestion: Suggestion) -> Feedback:
    lines = [FeedbackLine(suggestion.advice)]
    if suggestion.runner_up:
        lines.append(FeedbackLine(suggestion.runner_up, label="Runner-up"))
    return set_out(suggestion.actions, lines, suggestion.facts)


def set_out(
    actions: Iterable[Action], lines: Sequence[FeedbackLine | str], why: Sequence[str] = ()
) -> Feedback:
    """A suggestion, with its cards put on the table."""
    play = play_of(actions)
    title = "A suggestion, set out for you" if play else "A suggestion"
    return Feedback(Tone.NOTE, lines, title, show=play, clear=play is None, why=why)


def cautioned(caution: Caution) -> Feedback:
    parts = {"Facts": " ".join(caution.facts), "Advice": caution.advice}
    return Feedback(
        Tone.SHORT,
        [FeedbackLine(text, label=label) for label, text in parts.items() if text],
        caution.title,
        buttons=[GO_ON, THINK_AGAIN],
        finished=True,
        main=THINK_AGAIN,
    )
