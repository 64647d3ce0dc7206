"""What the next draw could bring, in words."""

from collections.abc import Sequence

from trainer.engine.cards import Cards, Rank
from trainer.engine.position import Position
from trainer.wording.cards import listed, rank_plural, spoken

_MOST_NAMED = 6


def outlook(helpful: Sequence[tuple[Cards, int]], of: int, deed: str) -> str:
    """`helpful` has each draw that would do, and the ways to make it out `of` all."""
    ways = sum(ways for _, ways in helpful)
    if ways == of:
        return f"Whatever you draw next turn, you can {deed}."
    if not ways:
        return f"Whatever you draw next turn, you can't {deed}."
    if len(helpful[0][0]) > 1:
        share = min(max(round(100 * ways / of), 1), 99)
        return f"About {share}% of the possible draws would let you {deed} next turn."
    cards = [card for drawn, ways in helpful for card in drawn * ways]
    named = f": {spoken(cards)}" if len(helpful) <= _MOST_NAMED else ""
    return f"Of the {of} cards that you could draw next turn, {ways} would let you {deed}{named}."


def wasted_draw(drawn: Cards) -> str:
    return f"There is a better play, after which drawing {spoken(drawn)} would do it."


def upset(drawn: Cards, killed: Sequence[Rank], deed: str) -> str:
    stuck = f"If you then draw {spoken(drawn)}, you can't {deed}."
    if not killed:
        return stuck
    ranks = listed([rank_plural(rank) for rank in killed])
    return f"Your opponents could kill the {ranks} before your next turn. {stuck}"


def supposing(position: Position, *, sure: bool, going_out: bool) -> str:
    """What a plan may take for granted."""
    rules = position.rules
    needed = rules.must_ask_partner or rules.first_answer_is_no
    asked = going_out and rules.has_partner and (needed or position.partner_says is False)
    if not sure:
        agreed = ", and that partner then says yes" if asked else ""
        return f"Suppose that nobody else melds before you draw{agreed}."
    if not rules.has_partner:
        return "Suppose that you get to draw again."
    partner = "lays nothing and says yes" if asked else "lays nothing"
    return f"Suppose that you get to draw again, and that partner {partner}."
