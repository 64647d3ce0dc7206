"""From the counted risk to an estimate against players who keep their pairs.

A real hand is no fair draw: its owner saves pairs, throws odd cards and lays what fits. A small
network, fitted by `python -m training.odds`, says how far that moves the odds. It is plain Python,
as numpy takes longer to load than most positions take to count. Games with a foot, where players
hurry to empty their hands, have a network of their own.
"""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from math import exp, log, tanh
from operator import mul
from pathlib import Path
from typing import NamedTuple

from trainer.analysis.discards.findings import DiscardRisk, Threat
from trainer.analysis.discards.hidden_hand import HiddenHand
from trainer.engine.cards import Rank, copies
from trainer.engine.melds import CANASTA, MeldKind, Melds
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules
from trainer.engine.rules import pile
from trainer.engine.rules.going_out import canastas_needed
from trainer.engine.rules.melds import Shape, has_several_sets, is_set, meld_to_join

WEIGHTS = Path(__file__).with_name("network.json")

_SLIGHTEST = 0.0005
_LONG_PILE = 40

Signs = dict[str, float]


class _Network(NamedTuple):
    signs: list[str]
    # For each hidden unit: a weight for each sign, and its own weight in the answer.
    hidden: list[list[float]]
    out: list[float]


def with_likely(
    position: Position, hand: HiddenHand, risks: Sequence[DiscardRisk]
) -> tuple[DiscardRisk, ...]:
    """The same risks, with `likely` filled in."""
    table, network = table_signs(position, hand), _networks()[network_name(position.rules)]
    return tuple(
        replace(risk, likely=_likely(network, risk, table | card_signs(position, risk)))
        if hand.drawn and not risk.certain
        else replace(risk, likely=risk.risk)
        for risk in risks
    )


def network_name(rules: Rules) -> str:
    return "foot" if rules.foot_size else "no foot"


def log_odds(chance: float) -> float:
    chance = min(max(chance, _SLIGHTEST), 1 - _SLIGHTEST)
    return log(chance / (1 - chance))


def table_signs(position: Position, hand: HiddenHand) -> Signs:
    """Each is from 0 to 1, so that no house rule takes the network far from what it has seen.

    The stock is not among them, since few puzzles give it. The unseen cards tell as much.
    """
    rules, theirs = position.rules, position.theirs
    melded = {meld.rank for meld in theirs if meld.kind is not MeldKind.SEQUENCE}
    pool = Counter(card.rank for card in hand.pool)
    signs = {
        "always": 1,
        "their hand": log(1 + hand.size) / log(31),
        "their hidden cards": hand.drawn / 16,
        "their hand is short": 1 - hand.size / 6,
        "their known cards": len(hand.known) / 12,
        "their known wild": any(card.is_wild for card in hand.known),
        "they have opened": bool(theirs),
        "their minimum": 0 if theirs else rules.minimum(position.their_score, position.deal) / 180,
        "their melds": len(theirs) / 10,
        "their canastas": sum(m.is_canasta for m in theirs) / max(1, canastas_needed(rules).total),
        "unseen of their ranks": sum(pool[rank] for rank in melded if rank) / max(1, pool.total()),
        "their foot waits": bool(rules.foot_size) and position.next_foot != 0,
        # Nothing has been saved up in it or laid from it, so the count holds.
        "their foot is new": position.next_foot == 0 and hand.drawn == rules.foot_size,
        "we have opened": position.opened,
        "our melds": len(position.ours) / 10,
        "unseen": len(hand.pool) / (54 * rules.packs),
        "pile": log(1 + len(position.pile)) / log(_LONG_PILE),
        "only a pair will do": pile.pair_only(rules, position.pile, opened=bool(theirs)),
        "a pair always": pile.pair_only(rules, ()),
        "two players": rules.seats == 2,
        "no partners": not rules.has_partner,
        "packs": (rules.packs - 2) / 3,
        "two cards drawn": rules.draw > 1,
        "several sets": has_several_sets(rules),
        "sequences": rules.sequences,
    }
    return _bounded(signs)


def card_signs(position: Position, risk: DiscardRisk) -> Signs:
    rules, rank = position.rules, risk.card.rank
    in_pile = sum(card.rank is rank for card in position.pile)
    theirs = meld_to_join(rules, position.theirs, None if risk.card.is_wild else rank)
    signs = {
        "risk": risk.risk,
        "log odds": 0.5 + log_odds(risk.risk) / 10,
        "lost to the rest of the turn": 1 - risk.risk / risk.match if risk.match else 0,
        "needs nothing": risk.threat is Threat.THEIR_MELD,
        "needs one and a wild": risk.threat is Threat.PAIR_OR_WILD,
        "needs more than a pair": risk.threat is Threat.PAIR_AND_MORE,
        "share unseen": risk.unseen / copies(rank, rules.packs),
        "few unseen": 1 - risk.unseen / 4,
        "one known": risk.known == 1,
        "a pair known": risk.known >= pile.PAIR,
        "one in the pile": in_pile,
        "more in the pile": (in_pile - 1) / 3,
        "their meld": bool(theirs),
        "their meld's size": len(theirs or ()) / CANASTA,
        "their canasta": _has_canasta(position.theirs, rank),
        "our meld": any(meld.rank is rank for meld in position.ours),
        "our canasta": _has_canasta(position.ours, rank),
        "value": rules.values[rank] / 20,
        "wild": risk.card.is_wild,
        "takes no wilds": risk.card.is_natural and not is_set(rules, rank, Shape(3, 1)),
    }
    return _bounded(signs)


def _has_canasta(melds: Melds, rank: Rank) -> bool:
    return any(meld.rank is rank and meld.is_canasta for meld in melds)


def _bounded(signs: Mapping[str, float]) -> Signs:
    return {name: min(max(float(sign), 0.0), 1.0) for name, sign in signs.items()}


def _likely(network: _Network, risk: DiscardRisk, signs: Signs) -> float:
    inputs = [signs[name] for name in network.signs]
    hidden = (tanh(sum(map(mul, unit, inputs))) for unit in network.hidden)
    return 1 / (1 + exp(-log_odds(risk.risk) - sum(map(mul, network.out, hidden))))


@cache
def _networks() -> dict[str, _Network]:
    fitted = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return {name: _Network(**network) for name, network in fitted.items()}
