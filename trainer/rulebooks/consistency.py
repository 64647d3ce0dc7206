"""An organiser's latest answer stands, and the options that depend on it are brought into line."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from typing import Any

from trainer.engine.rulebook import Rules
from trainer.engine.rules.going_out import canastas_needed
from trainer.files.problems import InputError
from trainer.rulebooks.house import Clause, House

_Remedies = tuple[dict[str, Any], ...]
_MOST_REMEDIES = 40


def _wild_canastas(rules: Rules, count: int) -> dict[str, Any]:
    total = rules.canastas_to_go_out - rules.wild_canastas_to_go_out + count
    return {"wild_canastas_to_go_out": count, "canastas_to_go_out": max(1, total)}


def _either_off(*options: str) -> Callable[[Rules], _Remedies]:
    return lambda _: tuple({option: False} for option in options)


def _off_or(option: str, **others: Any) -> Callable[[Rules], _Remedies]:
    return lambda _: ({option: False}, others)


# By contradiction, the ways out, in order of preference. One that is not here is a choice between
# two real rules, which only the organiser can make.
_REMEDIES: dict[str, Callable[[Rules], _Remedies]] = {
    **dict.fromkeys(
        ("too-many-naturals-needed", "too-many-sambas-needed", "too-many-kinds-needed"),
        lambda r: ({"canastas_to_go_out": canastas_needed(r).of_named_kinds},),
    ),
    "sambas-without-sequences": lambda _: ({"sambas_to_go_out": 0}, {"sequences": True}),
    "mixed-without-wilds": lambda _: ({"mixed_canastas_to_go_out": 0},),
    "wild-canasta-without-melds": lambda r: (_wild_canastas(r, 0), {"wild_melds": "allowed"}),
    "second-wild-canasta": lambda r: (_wild_canastas(r, 1), {"several_sets": True}),
    "wild-pair-without-melds": _off_or("wild_pair_takes_pile", wild_melds="allowed"),
    "first-without-wild-melds": _off_or("wild_meld_first", wild_melds="allowed"),
    "only-black-laid-out": _off_or("black_threes_laid_out", red_threes_laid_out=True),
    "spared-without-keeping": _off_or("talon_spares_a_card", opener_keeps_two=True),
    "top-card-on-closed": _off_or("top_card_onto_canasta", closed_canastas=False, dead_ranks=False),
    "several-dead": _either_off("dead_ranks", "several_sets"),
    "several-eighth": _either_off("eighth_card_going_out"),
    "discard-and-none": _either_off("last_discard_forbidden", "must_discard"),
    "top-card-without-pair": _either_off("top_card_onto_canasta", "natural_pair_always"),
    "wild-without-pair": _either_off("natural_and_wild_take_pile", "natural_pair_always"),
    "concealed-but-keeps-two": _either_off("concealed_waives_minimum", "opener_keeps_two"),
    "wilds-on-closed": lambda _: ({"wilds_on_canasta": "within-limit"}, {"closed_canastas": False}),
    "no-stock": lambda r: ({"packs": r.packs + 1},),
}


def answered(house: House, answers: Mapping[Clause, Any]) -> House:
    """The values may be as they were typed. Raises `InputError` if an option can't have one."""
    for clause, value in answers.items():
        house = house.with_value(clause, value)
        if clause.option == "packs" and clause.players:
            house = _packs_in_step(house, clause.players)
    return in_line_with(house, {clause.option for clause in answers})


def in_line_with(house: House, standing: Collection[str]) -> House:
    """With as few contradictions as it can have while those options stand."""
    for _ in range(_MOST_REMEDIES):
        if (mended := next(_mended(house, standing), None)) is None:
            break
        house = mended
    return house


def _mended(house: House, standing: Collection[str]) -> Iterator[House]:
    tables = house.book.players
    for players in tables:
        for clash in house.clashes_at(players):
            everywhere = all(clash in house.clashes_at(other) for other in tables)
            remedies = _REMEDIES.get(clash.how, lambda _: ())(house.book.rules(players))
            for remedy in (one for one in remedies if one.keys().isdisjoint(standing)):
                mended = house
                with suppress(InputError):
                    for option, value in remedy.items():
                        alike = everywhere and house.clauses(option) == [Clause(option)]
                        mended = mended.with_value(
                            Clause(option, None if alike else players), value
                        )
                    yield mended


def _packs_in_step(house: House, players: int) -> House:
    """A bigger table never has fewer packs than a smaller one."""
    packs = house.value(Clause("packs", players))
    for other in house.book.players:
        clause = Clause("packs", other)
        if (other - players) * (house.value(clause) - packs) < 0:
            house = house.with_value(clause, packs)
    return house
