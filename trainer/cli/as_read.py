"""A document's cards as they were read, so that a person can see that they are the ones meant."""

from trainer.engine.cards import Cards
from trainer.engine.play import Play
from trainer.engine.position import Position
from trainer.engine.scoring import Side
from trainer.notation.cards import write_cards, write_groups, write_melds
from trainer.wording.cards import counted


def position_as_read(position: Position) -> list[str]:
    return _lines(
        ("Hand", _hand(position.hand)),
        ("Our melds", ", ".join(write_melds(position.ours))),
        ("Their melds", ", ".join(write_melds(position.theirs))),
        ("The third side's melds", ", ".join(write_melds(position.others))),
        ("Pile, top card last", write_cards(position.pile)),
        ("The next player holds", write_cards(position.next_holds)),
    )


def play_as_read(play: Play) -> list[str]:
    return _lines(
        ("Claim", ", ".join(write_groups(play.claim))),
        ("Lay", ", ".join(write_groups(play.lay))),
        ("Discard", str(play.discard or "")),
    )


def side_as_read(side: Side) -> list[str]:
    return _lines(
        ("Our melds", ", ".join(write_melds(side.ours))),
        ("Threes", write_cards(side.threes)),
        *(("Left in a hand", _hand(hand)) for hand in side.hands),
        *(("Left in a foot", _hand(foot)) for foot in side.feet if foot),
    )


def _hand(cards: Cards) -> str:
    return f"{write_cards(cards)} ({counted(len(cards), 'card')})" if cards else "no cards"


def _lines(*parts: tuple[str, str]) -> list[str]:
    return [f"{name}: {cards}" for name, cards in parts if cards]
