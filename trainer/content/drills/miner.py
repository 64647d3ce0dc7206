"""Remakes the file of positions from computer games: `python -m trainer.content.drills.miner`"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from random import Random

from trainer.bots import Level, choose
from trainer.content.drills import mined
from trainer.content.drills.discards import safest_discard
from trainer.content.drills.situations.going_out import way_out
from trainer.content.drills.traps import can_go_out
from trainer.content.themes import Theme
from trainer.engine.game import Action, Discard, Game, GameStage, NextDeal, View
from trainer.engine.plays import Plays
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules
from trainer.rulebooks import shipped

# A theme, and whether the hand can go out.
Sort = tuple[Theme, bool]

WANTED: dict[Sort, int] = {
    (Theme.DISCARDS, False): 30,
    (Theme.GOING_OUT, True): 12,
    (Theme.GOING_OUT, False): 8,
}
MOST_DEALS = 100
_HAND_TO_GO_OUT = range(4, 13)
# With fewer, hardly anything hangs on the discard.
_SMALLEST_PILE = 3


def deals(rules: Rules) -> Iterator[list[tuple[View, Action]]]:
    """Each deal's choices, from whole games so that the scores and minimums vary."""
    for seed in count():
        game, random = Game.start(rules, seed=f"drills {seed}"), Random(seed)
        while True:
            choices = []
            while game.deal.stage is not GameStage.OVER:
                view = game.deal.view(game.deal.to_act)
                choices.append((view, choose(view, Level.CLUB, random)))
                acted = game.act(choices[-1][1])
                assert isinstance(acted, Game), acted
                game = acted
            yield choices
            following = game.act(NextDeal())
            if not isinstance(following, Game):
                break
            game = following


def clear_questions(
    view: View, action: Action, wanted: set[Sort]
) -> Iterator[tuple[Sort, Position]]:
    if view.stage not in (GameStage.MELD, GameStage.DISCARD) or view.table.turn.asked:
        return
    position = view.position
    if not position.may_discard or not position.stock or position.opened_this_turn:
        return
    if any(map(position.rules.is_laid_out, position.hand)):
        return
    position = replace(position, melded=None)
    throws = isinstance(action, Discard) and len(position.pile) >= _SMALLEST_PILE
    if throws and (Theme.DISCARDS, False) in wanted and safest_discard(position):
        yield (Theme.DISCARDS, False), position
    if view.stage is GameStage.MELD and position.opened and len(view.hand) in _HAND_TO_GO_OUT:
        sort = Theme.GOING_OUT, bool(Plays(position, goes_out=True))
        if sort in wanted and can_go_out(way_out(position)):
            yield sort, position


def mine(rules: Rules, most_deals: int = MOST_DEALS) -> dict[Sort, list[Position]]:
    """Of each sort, only the last from each seat in a deal: a seat's turns are much alike."""
    found: dict[Sort, list[Position]] = {sort: [] for sort in WANTED}
    for choices in islice(deals(rules), most_deals):
        wanted = {sort for sort in WANTED if len(found[sort]) < WANTED[sort]}
        if not wanted:
            break
        last = {
            (sort, view.seat): position
            for view, action in choices
            for sort, position in clear_questions(view, action, wanted)
        }
        for (sort, _), position in last.items():
            found[sort].append(position)
    # Or "no" would be the answer nearly every time.
    del found[Theme.GOING_OUT, False][len(found[Theme.GOING_OUT, True]) :]
    return {sort: positions[: WANTED[sort]] for sort, positions in found.items()}


def main() -> None:
    tables: dict[str, Rules] = {}
    for book in shipped().values():
        for rules in map(book.rules, book.players):
            # Late in a deal with a foot, the table is too full for a drill.
            if not rules.foot_size:
                tables.setdefault(mined.table_of(rules), rules)
    lines = []
    for table, rules in tables.items():
        found = mine(rules)
        print(table, rules, *(len(found[sort]) for sort in WANTED), flush=True)
        lines += [mined.line_of(sort[0], one) for sort in WANTED for one in found[sort]]
    mined.FILE.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


if __name__ == "__main__":
    main()
