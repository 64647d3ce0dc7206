"""The Master's options, as the coach hears them."""

from random import Random

from trainer.bots import Level, Option, appraise, weigh
from trainer.coach import outlook
from trainer.engine.game import Action, Claim, GameStage, Lay, View, actions_of
from trainer.engine.plays import Plays

# Two options that are nearer than this, in points, are about as good.
NOISE = 30


def ranked(view: View) -> list[Option]:
    """Best first, with partner's answer heeded. They include going out and melding, if possible."""
    options = weigh(view, Random(0), Level.MASTER)
    if view.stage in (GameStage.DRAW, GameStage.MELD):
        if not any(option.goes_out for option in options):
            options += _overlooked(view, outlook.ways_out(view))
        if not any(melds(option) for option in options):
            options += _overlooked(view, outlook.staying_in(view))
    says = view.position.partner_says
    return [option for option in options if option.goes_out is says] or options


def _overlooked(view: View, plays: Plays) -> list[Option]:
    """A play that a learner may see, and that the Master did not think worth weighing."""
    if not (play := plays.first()):
        return []
    option = appraise(view, actions_of(play.play)[0], Level.MASTER)
    return [option] if option else []


def melds(option: Option) -> bool:
    return isinstance(option.action, Claim | Lay)


def gain_from(view: View, action: Action, better: Action | None) -> float:
    """What the Master would gain by another action. None is to lay nothing."""
    options = ranked(view)
    mine = appraise(view, action, Level.MASTER)
    plain = next((option for option in options if not melds(option)), None)
    other = appraise(view, better, Level.MASTER) if better else plain
    if not mine or not other or action == options[0].action:
        return 0
    return min(other.value, options[0].value) - mine.value
