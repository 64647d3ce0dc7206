"""The biggest swing of a deal, told to the player whose review it is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from trainer.coach import facts
from trainer.coach.review.history import History, turns_gone
from trainer.coach.review.marks import ChoiceMark
from trainer.coach.review.swing import Cause, Swing, cards_taken, on_the_table
from trainer.engine.game import Discard, Happened
from trainer.engine.melds import Meld
from trainer.engine.scoring import Entry
from trainer.engine.scoring.side import canasta_bonus
from trainer.wording.cards import a_or_counted, counted, figure, listed, sentence
from trainer.wording.events import a_canasta, describe_event
from trainer.wording.scores import describe_item
from trainer.wording.seats import seat_names, side_names

_TITLES = {
    Cause.SPECIAL_HAND: "{who} showed a special hand",
    Cause.WENT_OUT: "{who} went out",
    Cause.COUNT: "The count at the end",
    Cause.PILE: "{who} took the pile",
    Cause.CANASTA: "{who} made {canastas}",
    Cause.MELDS: "{who} melded",
    Cause.DRIFT: "The outlook changed",
}
_FOR_ENDING = (Entry.SPECIAL_HAND, Entry.WENT_OUT, Entry.CONCEALED)
_MOST_ITEMS = 3
_MOST_CANASTAS = 2
# Fewer points than this are not worth a mention.
_ROUGHLY = 100


@dataclass(frozen=True)
class SwingStory:
    history: History
    swing: Swing
    side: int
    seat: int | None
    own: Sequence[ChoiceMark]

    @property
    def title(self) -> str:
        canastas = a_or_counted(len(self._canastas), "canasta")
        return _TITLES[self.swing.cause].format(who=self._who, canastas=canastas)

    @property
    def paragraphs(self) -> list[str]:
        """What happened, what it did to the outlook, and whether the reader had a hand in it."""
        said = [" ".join(self._happened())]
        if self.swing.estimates:
            before, after = map(standing, self.swing.estimates)
            if before != after:
                said.append(
                    f"In that round, the computer’s estimate of how {self._sides[self.side]} would"
                    f" finish went from {before} to {after}."
                )
        return [*filter(None, said), *self._own_part()]

    @property
    def _mover(self) -> int:
        return self.history.in_turn(self.swing.start)

    @property
    def _names(self) -> list[str]:
        return seat_names(self.history.states[0].table.rules, self.seat)

    @property
    def _who(self) -> str:
        return self._names[self._mover]

    @property
    def _sides(self) -> list[str]:
        return side_names(self.history.states[0].table.rules, self.side)

    @property
    def _canastas(self) -> list[Meld]:
        events = self.swing.events(self.history)
        return [Meld.of(event.cards) for event in events if event.kind is Happened.CANASTA]

    def _happened(self) -> Iterator[str]:
        cause, end = self.swing.cause, self.history.states[self.swing.end]
        if cause is Cause.DRIFT:
            yield "No one play did it. It came of the cards drawn, melded and thrown in one round."
            return
        if cause in (Cause.SPECIAL_HAND, Cause.COUNT):
            endings = (Happened.SHOWED_HAND, Happened.ENDED_BY_STOCK, Happened.ENDED_BY_THREE)
            told = (event for event in end.events if event.kind in endings)
            yield from (describe_event(event, end.table.rules, self._names) for event in told)
        else:
            yield from self._turn()
        if cause in (Cause.SPECIAL_HAND, Cause.COUNT, Cause.WENT_OUT):
            yield from self._count()

    def _turn(self) -> Iterator[str]:
        before, after = (self.history.states[step] for step in (self.swing.start, self.swing.end))
        rules, side = after.table.rules, after.table.side_of(self._mover)
        if taken := cards_taken(self.swing.events(self.history)):
            yield f"{self._who} took {counted(taken, 'card')} from the pile."
        if made := self._canastas:
            named = listed(list(dict.fromkeys(map(a_canasta, made))))
            if len(made) > _MOST_CANASTAS or len({*map(a_canasta, made)}) < len(made):
                named = counted(len(made), "canasta")
            bonus = figure(sum(canasta_bonus(rules, meld) for meld in made))
            yield f"That turn made {named}, for a bonus of {bonus}."
        melded = on_the_table(after, side) - on_the_table(before, side)
        if melded >= _ROUGHLY or self.swing.cause is Cause.MELDS:
            lead_in = "In all it" if made else "That turn"
            yield f"{lead_in} put {figure(melded)} points on the table for {self._sides[side]}."

    def _count(self) -> Iterator[str]:
        scores = self.history.states[-1].scores
        items = [
            (item, name)
            for score, name in zip(scores, self._sides, strict=True)
            for item in score.items
            if item.points < 0 or (item.points and item.kind in _FOR_ENDING)
        ]
        for item, name in sorted(items, key=lambda one: -abs(one[0].points))[:_MOST_ITEMS]:
            way = "for" if item.points > 0 else "against"
            yield sentence(f"{describe_item(item)}: {figure(abs(item.points))} {way} {name}.")

    def _own_part(self) -> Iterator[str]:
        """Of a pile that the reader's discard gave away."""
        fed = next((m for m in self.own if m.decision.step == self.swing.start - 1), None)
        taken = self.swing.cause is not Cause.DRIFT and cards_taken(self.swing.events(self.history))
        if not (taken and fed and isinstance(thrown := fed.decision.action, Discard)):
            return
        card = facts.a_card(thrown.card, fed.decision.view.table.rules)
        turn = (m for m in self.own if turns_gone(m.decision.view) == turns_gone(fed.decision.view))
        verdict = "On what you could see you played that turn well, so call it bad luck."
        if cost := sum(mark.cost for mark in turn):
            verdict = f"On what you could see, that turn of yours cost about {figure(cost)} points."
        yield f"The top card was your discard, {card}. {verdict}"


def standing(margin: float) -> str:
    """As in "about 1,200 behind"."""
    rough = round(margin / _ROUGHLY) * _ROUGHLY
    way = "ahead" if rough > 0 else "behind"
    return f"about {figure(abs(rough))} {way}" if rough else "about level"
