"""Going out or playing on, and the special hands."""

from collections.abc import Iterator
from dataclasses import replace

from trainer.coach import facts, outlook, turn_names
from trainer.coach.drawbacks.drawback import Drawback
from trainer.coach.facts import foot, special
from trainer.coach.slips import Slip
from trainer.coach.turns import WholeTurn
from trainer.engine.game import KeepThree, LayOutThree, ShowHand
from trainer.engine.melds import CANASTA
from trainer.wording.cards import counted, figure, meld_name

_THE_GAME = 2_000
_NEARLY = 2
_MANY_CARDS = 6


def going_out(better: WholeTurn, worse: WholeTurn) -> Iterator[Drawback]:
    view, out = better.view, better if better.ends_deal else worse
    if better.ends_deal and worse.ends_deal:
        good, bad = (outlook.table_score(view, view.side, t.later.ours) for t in (better, worse))
        if good > bad and worse.laid:
            kind = Slip.CANASTA_MISSED if better.bonus > worse.bonus else Slip.HELD_BACK
            yield Drawback(kind, good - bad, f"scores {figure(good - bad)} less on the table")
    elif not isinstance(better.option.action, ShowHand):
        said = (facts.scores(view, out.later.ours), *foot.feet(view))
        found = _playing_on(out) if out is better else _ending(out)
        yield from (replace(one, facts=said) for one in found)


def _playing_on(out: WholeTurn) -> Iterator[Drawback]:
    view = out.view
    them = "your opponent" if view.table.rules.seats == 2 else "your opponents"

    def late(weight: int, loss: str, gain: str, again: str) -> Drawback:
        return Drawback(Slip.OUT_TOO_LATE, weight, loss, (gain,), again=again)

    if outlook.game_lead(view, out.later.ours) > 0:
        loss = "puts off a likely win of the whole game"
        yield late(_THE_GAME, loss, "it should win you the game", "puts that at risk")
    if outlook.in_feet(view, outlook.opponents):
        loss, gain = "gives an opponent time to reach the foot", "an opponent's foot is unplayed"
        yield late(400, loss, f"{gain}, and all of it counts against them", "gives them time")
    if outlook.opponent_nearly_out(view):
        gain = f"{facts.hurry(view)}, and could go out first"
        yield late(300, "may let an opponent go out first", gain, "gives them that chance")
    if theirs := outlook.nearest_canasta(view.position.theirs, _NEARLY):
        short = counted(CANASTA - len(theirs), "card")
        loss = f"gives {them} time to finish {meld_name(theirs)}"
        yield late(250, loss, f"you catch {them} {short} short of a canasta", "gives them time")
    held = counted(outlook.held_by(view, outlook.opponents), "card")
    loss, gain = f"gives {them} time to meld more", f"you catch {them} with {held} in hand"
    yield late(100, loss, gain, "gives them time to meld")


def _ending(out: WholeTurn) -> Iterator[Drawback]:
    view = out.view

    def soon(weight: int, loss: str, *gains: str) -> Drawback:
        return Drawback(Slip.OUT_TOO_SOON, weight, loss, gains, again=loss)

    if outlook.game_lead(view, out.later.ours) < 0:
        gains = ("ending the deal now would probably lose the game", "you are still too far behind")
        yield soon(_THE_GAME, "probably loses the whole game", *gains)
    if outlook.in_feet(view, outlook.partners):
        gains = ("your partner has yet to reach the foot", "your partner's foot is still waiting")
        yield soon(400, "catches your partner with the foot unplayed", *gains)
    if ours := outlook.nearest_canasta(out.later.ours, _NEARLY):
        short, name = counted(CANASTA - len(ours), "card"), turn_names.ours(ours)
        gains = (
            f"you are close to finishing {name}",
            f"there may be time to finish {name}",
        )
        yield soon(250, f"leaves {name} {short} short of a canasta", *gains)
    if not out.option.goes_out and view.position.foot_waiting:
        gains = ("you have yet to reach your foot", "your own foot is still waiting")
        yield soon(400, "catches you with your foot unplayed", *gains)
    elif not out.option.goes_out:
        held = counted(len(view.hand), "card")
        yield soon(200, f"catches you with {held} in hand", f"you still have {held} to play")
    elif (many := outlook.held_by(view, outlook.partners)) >= _MANY_CARDS:
        held = counted(many, "card")
        gains = (f"your side has {held} still to play besides yours", "your partner needs time")
        yield soon(min(240, 20 * many), f"catches your partner with {held} in hand", *gains)
    if outlook.closest_to_out(view) is None and not outlook.stock_is_low(view):
        gains = ("no opponent is ready to go out, so you can build on", "there is still no hurry")
        yield soon(100, "ends a deal in which you could score more", *gains)
    elif not outlook.end_is_near(view):
        held = counted(outlook.closest_to_out(view) or 0, "card")
        gains = (f"no opponent is nearer than {held} to going out", "there should still be time")
        yield soon(60, "ends a deal in which you could score more", *gains)


def special_hand(better: WholeTurn, worse: WholeTurn) -> Iterator[Drawback]:
    view, action, kind = better.view, better.option.action, Slip.SPECIAL_HAND
    gains: tuple[str, ...]
    if isinstance(action, ShowHand):
        said, award = special.held(view)
        worth = f"a special hand worth {figure(award)}"
        loss, gains = f"passes up {worth}", (f"you hold {worth}",)
        yield Drawback(kind, award + _THE_GAME, loss, gains, again="passes that up", facts=(said,))
    elif isinstance(action, KeepThree | LayOutThree):
        loss, gains = (
            "costs you a fresh card",
            ("a special hand is too far off to wait for", "a special hand is unlikely to come"),
        )
        if isinstance(action, KeepThree):
            loss, gains = "sets back a special hand", ("it is worth a turn's wait",)
        yield Drawback(kind, 60, loss, gains, facts=(special.with_the_three(view),))
    elif (near := special.within_reach(view)) and not better.laid and not worse.ends_deal:
        kept = special.still_near(view, near, better.thrown) if better.thrown else near
        if not kept:
            return
        weight, lacks = near.rule.award / 10 / near.missing**2, special.lacks(view, kept)
        away = counted(near.missing, "card")
        hand = f"a special hand that is {away} away"
        gains = (f"you are {away} from a special hand", "a special hand is still in reach")
        if worse.laid:
            yield Drawback(
                kind, weight, f"gives up {hand}", gains, again="gives that up", facts=lacks
            )
        elif worse.thrown and not special.still_near(view, near, worse.thrown):
            again = "sets that hand back" if near.missing == 1 else ""
            yield Drawback(
                kind, weight, f"sets back {hand}", again=again, facts=lacks, of_discard=True
            )
