"""All that a puzzle shows of a deal. Whatever is worked out from it knows no more than that."""

from dataclasses import dataclass, replace
from typing import Any

from trainer.content.decisions.seats import OtherPlayer, other_players
from trainer.content.exercise import Exercise
from trainer.engine.cards import Cards
from trainer.engine.game import GameStage, Table, Turn, View
from trainer.engine.position import Position, Stage
from trainer.engine.rulebook import Rules
from trainer.engine.suits import SuitChooser, add_suits
from trainer.formats.positions import write_position
from trainer.notation.cards import write_cards

YOU, NEXT, PARTNER, PREVIOUS = range(4)
# A longer list of a player's cards is more than anyone would remember, and is left out.
_MOST_KNOWN = 6
# Where only the top of a pile can be taken, it grows too long to show. The rest goes in the stock.
_DEEPEST = 14


@dataclass(frozen=True)
class PuzzleView:
    position: Position
    partner: OtherPlayer
    previous: OtherPlayer

    @classmethod
    def at_table(cls, view: View) -> "PuzzleView":
        table = view.table

        def player(key: str, step: int) -> OtherPlayer:
            seat = (view.seat + step) % table.rules.seats
            foot = table.feet[seat] if table.rules.foot_size else None
            return OtherPlayer(key, view.counts[seat], _remembered(table.known[seat]), foot)

        partner, previous = player("partner", PARTNER), player("previous", PREVIOUS)
        pile = table.pile[-_DEEPEST:] if table.rules.pile_cards_taken else table.pile
        position = replace(
            view.position,
            pile=pile,
            stock=view.stock + len(table.pile) - len(pile),
            melded=None,
            next_holds=_remembered(view.position.next_holds),
            partner_in_foot=not partner.foot,
            their_partner_in_foot=not previous.foot,
        )
        return cls(position, partner, previous)

    @classmethod
    def in_puzzle(cls, puzzle: Exercise, rules: Rules) -> "PuzzleView":
        assert puzzle.position
        position = add_suits(puzzle.position.to_position(rules))
        # A game tells which cards are unseen by their suits, which a puzzle may leave out.
        suits = SuitChooser(rules.packs, position.seen)
        _, *others = other_players(puzzle, position)
        partner, previous = (replace(seat, holds=suits.cards(seat.holds)) for seat in others)
        return cls(position, partner, previous)

    @property
    def written(self) -> dict[str, Any]:
        """As the keys of a puzzle."""
        position = write_position(self.position)
        written = {"rules": position.pop("rules"), "position": position}
        for seat in (self.partner, self.previous):
            keys = {"cards": seat.cards, "holds": write_cards(seat.holds), "foot": seat.foot}
            written[seat.key] = {key: told for key, told in keys.items() if told not in ("", None)}
        return written

    @property
    def view(self) -> View:
        """From the first seat, with no history."""
        at = self.position
        assert at.next_cards is not None and at.stock is not None
        size = at.rules.foot_size
        feet = (
            at.foot_waiting,
            size if at.next_foot is None else at.next_foot,
            self.partner.foot or 0,
            self.previous.foot or 0,
        )
        table = Table(
            at.rules,
            dealer=PREVIOUS,
            players=(YOU, NEXT, PARTNER, PREVIOUS),
            turn=Turn(YOU, GameStage.DRAW if at.stage is Stage.DRAW else GameStage.MELD),
            pile=at.pile,
            totals=(at.score, at.their_score),
            melds=(at.ours, at.theirs),
            threes=(at.our_threes, at.their_threes),
            has_asked=(False, False),
            known=((), at.next_holds, self.partner.holds, self.previous.holds),
            melded=(bool(at.ours), bool(at.theirs)) * 2,
            unsorted=(0,) * 4,
            number=at.deal,
            feet=feet,
            played_from_foot=tuple(bool(size) and not foot for foot in feet),
        )
        counts = (len(at.hand), at.next_cards, self.partner.cards, self.previous.cards)
        return View(table, counts, at.stock, (), YOU, at.hand)


def _remembered(known: Cards) -> Cards:
    return known if len(known) <= _MOST_KNOWN else ()
