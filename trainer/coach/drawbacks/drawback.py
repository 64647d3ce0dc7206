"""One way in which a turn falls short."""

from dataclasses import KW_ONLY, dataclass

from trainer.coach.slips import Slip


@dataclass(frozen=True, slots=True)
class Drawback:
    kind: Slip
    # Roughly in points. It only ranks one drawback against another.
    weight: float
    # To follow the name of the play, as in "breaks up your pair of nines".
    loss: str
    # Ways to give the same point as a reason for the better play.
    gains: tuple[str, ...] = ()
    _: KW_ONLY
    # In place of the loss, just after a gain that has said it all.
    again: str = ""
    facts: tuple[str, ...] = ()
    # It is the discard that loses this.
    of_discard: bool = False
