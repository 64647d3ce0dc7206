"""Random legal play in every rulebook and player count: no card lost, no dead end, and an end.

A player who lays at random wastes wild cards, and hardly ever goes out where that takes several
kinds of canasta. So in every other deal the players mostly lay with a purpose.

python benchmarks/random_play.py [--deals 1000] [RULEBOOK ...]
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from trainer.engine.cards import full_pack
from trainer.engine.game import (
    Action,
    Discard,
    End,
    Game,
    GameStage,
    Lay,
    NextDeal,
    Refusal,
    View,
    random_action,
    refusal,
)
from trainer.engine.melds import CANASTA
from trainer.engine.plays import Order, Plays
from trainer.engine.plays.wanted import Wanted
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules
from trainer.engine.rules.going_out import NO_CANASTA, canastas_lacking
from trainer.engine.scoring import side_impossibilities
from trainer.rulebooks import shipped

# Far more than any deal takes, since each turn uses up a card of the stock or melds one.
MOST_ACTIONS = 3_000
# Random players may lose points for ever.
MOST_DEALS = 20


class BrokenError(Exception):
    pass


def finished_deals(rules: Rules) -> Iterator[Game]:
    """Games with seeds 0, 1, 2 and so on, at the end of each of their deals."""
    for seed in count():
        random = Random(seed)
        game = play_deal(Game.start(rules, seed), random)
        yield game
        while game.winner is None and len(game.standings.deals) < MOST_DEALS:
            following = game.act(NextDeal())
            assert isinstance(following, Game)
            game = play_deal(following, random)
            yield game


def thrifty_action(view: View, random: Random) -> Action | None:
    """Nine times in ten, a lay-down or a discard that works towards going out."""
    drawn = view.stage in (GameStage.MELD, GameStage.DISCARD)
    if not drawn or view.bound or random.random() < 0.1:
        return random_action(view, random)
    position = view.playable
    if view.stage is GameStage.MELD:
        plays = Plays(position, wanted=_wish(position, random))
        if lay_down := plays.first(Order.MOST_CARDS):
            return Lay(lay_down.groups)
    use = Counter(card.rank for card in view.hand)
    use.update(meld.cards[0].rank for meld in position.ours * 2 if not meld.is_canasta)
    thrown = Discard(min(view.hand, key=lambda c: (c.is_wild, c.is_natural and use[c.rank])))
    return random_action(view, random) if refusal(view, thrown) else thrown


def _wish(position: Position, random: Random) -> Wanted:
    lacking = canastas_lacking(position.rules, position.ours)
    if lacking == NO_CANASTA or not position.opened:
        return Wanted()
    wilds = sum(card.is_wild for card in position.hand)
    if lacking.wild and wilds >= CANASTA:
        return Wanted(makes_wild_canasta=True)
    if wilds and not lacking.wild and random.random() < 0.5:
        return Wanted(makes_canasta=True)
    return Wanted(no_wilds=True)


def play_deal(game: Game, random: Random) -> Game:
    choose = thrifty_action if (int(game.seed) + len(game.earlier)) % 2 else random_action
    where = f"{game.rules!r}, seed {game.seed}, deal {len(game.earlier)}"
    for _ in range(MOST_ACTIONS):
        deal = game.deal
        if deal.stage is GameStage.OVER:
            if Counter(deal.cards) != Counter(full_pack(game.rules.packs)):
                raise BrokenError(f"{where}: the pack has changed")
            if any(map(side_impossibilities, deal.sides)):
                raise BrokenError(f"{where}: an impossible ending")
            return game
        view = deal.view(deal.to_act, history=False)
        action = choose(view, random)
        if action is None:
            raise BrokenError(f"{where}: a dead end at {view.position}")
        after = game.act(action)
        if isinstance(after, Refusal):
            raise BrokenError(f"{where}: {action} was listed, but met {after}")
        game = after
    raise BrokenError(f"{where}: no end")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulebooks", nargs="*", default=list(shipped()), metavar="RULEBOOK")
    parser.add_argument("--deals", type=int, default=1000)
    args = parser.parse_args()
    ways_to_end = "Went out | Stock | Last three | Special hand"
    print(f"| Rulebook | Players | Deals | {ways_to_end} | Games won | ms a deal |")
    print("|---" * 9 + "|")
    broken = False
    for book in (shipped()[name] for name in args.rulebooks):
        for players in book.players:
            began = time.process_time()
            endings: Counter[End] = Counter()
            won = 0
            try:
                for game in islice(finished_deals(book.rules(players)), args.deals):
                    assert game.deal.table.ending
                    endings[game.deal.table.ending.how] += 1
                    won += game.winner is not None
            except BrokenError as error:
                print(error, file=sys.stderr)
                broken = True
            each = round((time.process_time() - began) * 1000 / max(endings.total(), 1))
            ways = (
                endings[how] for how in (End.WENT_OUT, End.STOCK, End.LAST_THREE, End.SPECIAL_HAND)
            )
            row = (book.id, players, endings.total(), *ways, won, each)
            print(f"| {' | '.join(map(str, row))} |", flush=True)
    return int(broken)


if __name__ == "__main__":
    sys.exit(main())
