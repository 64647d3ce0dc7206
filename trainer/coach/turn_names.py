"""A whole turn in a few words, as in "take the pile with your nines"."""

from collections import Counter
from collections.abc import Sequence

from trainer.coach import facts
from trainer.coach.turns import Growth, WholeTurn
from trainer.engine.cards import Cards, without
from trainer.engine.game import Ask, Claim, Discard, GameStage, Lay
from trainer.engine.melds import Meld, MeldKind, table_identity
from trainer.wording.cards import counted, listed, meld_name, rank_plural, sentence, spoken
from trainer.wording.events import a_canasta

# Beyond this, cards are counted and not named.
_MOST_NAMED, _MOST_WORDS = 3, 13
_DOING = {"take": "taking", "make": "making", "let": "letting", "leave": "leaving", "use": "using"}


def name(turn: WholeTurn, *, brief: bool = False) -> str:
    action, position = turn.option.action, turn.view.position
    if isinstance(action, Ask):
        return "ask your partner whether you may go out"
    if turn.option.goes_out:
        return "take the pile and go out" if turn.claims else "go out"
    if isinstance(action, Claim):
        return _claim(turn, action)
    if not isinstance(action, Lay):
        return facts.to_do(action, position)
    laid = laying(turn, brief=brief)
    return _then_discard(laid, turn) if turn.thrown else laid


def name_beside(turn: WholeTurn, other: WholeTurn, *, whole: bool = False) -> str:
    """Just what it does differently. With `whole`, the card that it throws must be named."""
    named = _difference(turn, other)
    if not whole or not turn.thrown or named.endswith(discard(turn)):
        return named
    # It throws the one card of a rank that the other lays.
    only = all(card.rank is not turn.thrown.rank for card in other.later.hand)
    if only and _within(turn, other) and len(other.laid) == len(turn.laid) + 1:
        return f"{discard(turn)} instead"
    return _then_discard(named, turn)


def _then_discard(named: str, turn: WholeTurn) -> str:
    return f"{named}{', then' if ' and ' in named else ' and'} {discard(turn)}"


def _difference(turn: WholeTurn, other: WholeTurn) -> str:
    if other.option.goes_out and not turn.option.goes_out and turn.view.stage is GameStage.MELD:
        return "play on"
    if isinstance(turn.option.action, Ask):
        return "take the pile and go out" if turn.view.stage is GameStage.DRAW else "go out"
    melding = Lay | Discard | Claim
    alike = all(isinstance(one.option.action, melding) for one in (turn, other))
    if not alike or turn.option.goes_out or other.option.goes_out or turn.claims != other.claims:
        return name(turn)
    if lays_the_same(turn, other):
        return discard(turn) if turn.thrown else name(turn)
    if not turn.laid:
        return "lay nothing"
    more, fewer = laid_beyond(turn, other), laid_beyond(other, turn)
    same_name = not turn.claims and laying(turn) == laying(other)
    if fewer and _few(fewer) and (_within(turn, other) or (same_name and not more)):
        return f"keep back {spoken(fewer)}"
    if other.laid and more and _few(more) and (_within(other, turn) or (same_name and not fewer)):
        return f"lay {spoken(more)} as well"
    theirs = {(one.home, one.wilds) for one in other.growth}
    moved = next(
        (one for one in turn.growth if one.wilds and (one.home, one.wilds) not in theirs), None
    )
    if moved and not more and not fewer:
        return f"use {spoken(moved.wilds)} for {ours(moved.meld)} instead"
    if turn.claims or same_name:
        laid = facts.to_do(Lay(sum(turn.groups, ())), turn.view.position)
        return f"take the pile and {laid}" if turn.claims else laid
    return laying(turn, brief=len(laying(turn).split()) > _MOST_WORDS)


def doing(order: str, *, capital: bool = True) -> str:
    """From "take the pile and go out" to "Taking the pile and going out"."""
    verb, _, rest = order.partition(" ")
    for later in ("go out", "discard ", "lay "):
        first, space, more = later.partition(" ")
        for link in ("and", "then"):
            rest = rest.replace(f"{link} {later}", f"{link} {first}ing{space}{more}")
    said = f"{_DOING.get(verb, f'{verb}ing')} {rest}".strip()
    return sentence(said) if capital else said


def subject(order: str) -> str:
    """To begin a sentence, with any aside closed."""
    return doing(order) + ("," if ", using" in order or ", then" in order else "")


def lays_the_same(one: WholeTurn, other: WholeTurn) -> bool:
    return table_identity(one.later.ours) == table_identity(other.later.ours)


def laid_beyond(one: WholeTurn, other: WholeTurn) -> Cards:
    """The cards that the first lays and the second doesn't, suits aside."""
    extra = Counter(card.rank for card in one.laid) - Counter(card.rank for card in other.laid)
    samples = {card.rank: card for card in one.laid}
    return tuple(samples[rank] for rank in extra.elements())


def _within(one: WholeTurn, other: WholeTurn) -> bool:
    """Whether the second lays all that the first does, on the same melds."""

    def placed(turn: WholeTurn) -> Counter[object]:
        return Counter((one.home, card.rank) for one in turn.growth for card in one.added)

    return placed(one) < placed(other)


def _few(cards: Cards) -> bool:
    return len({card.rank for card in cards}) <= _MOST_NAMED


def discard(turn: WholeTurn) -> str:
    assert turn.thrown
    return facts.to_do(Discard(turn.thrown), turn.later)


def _claim(turn: WholeTurn, claim: Claim) -> str:
    top = turn.view.table.pile[-1]
    group = next(g for g in claim.groups if any(card.rank is top.rank for card in g.cards))
    cards = without(group.cards, [next(card for card in group.cards if card.rank is top.rank)])
    if not cards:
        return f"take the pile for {ours(turn.place_of_top.meld)}"
    plain = len(cards) > 1 and all(card.rank is top.rank for card in cards)
    return f"take the pile with {f'your {rank_plural(top.rank)}' if plain else spoken(cards)}"


def laying(turn: WholeTurn, *, brief: bool = False) -> str:
    growth, verb = turn.growth, "open with" if turn.opens else "lay"
    new = [one for one in growth if one.is_new]
    if not brief:
        if len(new) == len(growth) <= _MOST_NAMED:
            return f"{'open with' if turn.opens else 'meld'} {_new_melds(new)}"
        if not new and (len(growth) == 1 or (len(growth) == 2 and turn.wilds_laid)):
            return f"add {listed([_added(one) for one in growth])}"
        if _few(turn.laid):
            cards = spoken(turn.laid)
            return f"{verb} {cards}" if new else f"add {cards} to your melds"
    return f"{verb} {counted(len(turn.laid), 'card')}"


def _added(one: Growth) -> str:
    return f"{spoken(one.added, suits=one.meld.kind is MeldKind.SEQUENCE)} to {ours(one.meld)}"


def _new_melds(new: Sequence[Growth]) -> str:
    if len(new) == 1 and new[0].meld.kind is not MeldKind.SEQUENCE:
        return spoken(new[0].added)
    names = listed([_made_of(one.meld) for one in new])
    wilds = sum(len(one.wilds) for one in new if one.meld.rank)
    return f"{names}, using {counted(wilds, 'wild card')}" if wilds else names


def _made_of(meld: Meld) -> str:
    if meld.rank:
        return rank_plural(meld.rank)
    return "wild cards" if meld.kind is MeldKind.WILD else meld_name(meld)


def ours(meld: Meld) -> str:
    if meld.kind is MeldKind.SEQUENCE:
        return "your sequence"
    return meld_name(meld).replace("the", "your", 1)


def made(canastas: Sequence[Meld]) -> str:
    """As in "a natural canasta of kings", or "two canastas"."""
    return a_canasta(canastas[0]) if len(canastas) == 1 else counted(len(canastas), "canasta")
