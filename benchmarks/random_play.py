"""Random legal play in every rulebook and player count: no card lost, no dead end, and an end.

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
from trainer.engine.game import End, Game, GameStage, NextDeal, Refusal, random_action
from trainer.engine.rulebook import Rules
from trainer.engine.scoring import side_impossibilities
from trainer.rulebooks import shipped

# Far more than any deal takes, since each turn uses up a card of the stock or melds one.
MOST_ACTIONS = 3_000


class BrokenError(Exception):
    pass


def finished_deals(rules: Rules) -> Iterator[Game]:
    """Games with seeds 0, 1, 2 and so on, at the end of each of their deals."""
    for seed in count():
        random = Random(seed)
        game = play_deal(Game.start(rules, seed), random)
        yield game
        while game.winner is None:
            following = game.act(NextDeal())
            assert isinstance(following, Game)
            game = play_deal(following, random)
            yield game


def play_deal(game: Game, random: Random) -> Game:
    pack = Counter(full_pack(game.rules.packs))
    where = f"{game.rules!r}, seed {game.seed}, deal {len(game.earlier)}"
    for _ in range(MOST_ACTIONS):
        deal = game.deal
        if Counter(deal.cards) != pack:
            raise BrokenError(f"{where}: the pack has changed")
        if deal.stage is GameStage.OVER:
            if any(map(side_impossibilities, deal.sides)):
                raise BrokenError(f"{where}: an impossible ending")
            return game
        view = deal.view(deal.to_act, history=False)
        action = random_action(view, random)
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
    print("| Rulebook | Players | Deals | Went out | Stock | Last three | Games won | ms a deal |")
    print("|---" * 8 + "|")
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
            ways = (endings[how] for how in (End.WENT_OUT, End.STOCK, End.LAST_THREE))
            row = (book.id, players, endings.total(), *ways, won, each)
            print(f"| {' | '.join(map(str, row))} |", flush=True)
    return int(broken)


if __name__ == "__main__":
    sys.exit(main())
