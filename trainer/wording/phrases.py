"""Rules that take several options to state, for the rule card and the glossary alike."""

from trainer.analysis.compare.answers import answer_of
from trainer.analysis.compare.relevance import canastas_grow, in_effect, wilds_reach
from trainer.engine.melds import CANASTA
from trainer.engine.rulebook import Rules
from trainer.wording.cards import counted, listed, number
from trainer.wording.options import state


def seating(rules: Rules) -> str:
    if rules.players == 6:
        return state(rules, "six_players")
    if rules.players == 5:
        return "Two play against three, and one of the three sits out each deal in turn."
    if rules.has_partner:
        return "Four play as two pairs, with partners sitting opposite."
    return f"Each of the {number(rules.players)} players plays alone, as a side of one."


def wild_limit(rules: Rules) -> str:
    """How many wild cards a meld of one rank may hold."""
    share = in_effect(rules, "wild_share")
    cap_is_enough = rules.wild_share == "any" or not wilds_reach(
        rules, 3 if share == "no-more-than-naturals" else 2
    )
    if cap_is_enough:
        return state(rules, "max_wilds")
    cap = [] if rules.max_wilds is None else [state(rules, "max_wilds")]
    return " ".join([*cap, state(rules, "wild_share")])


def adding_to_a_canasta(rules: Rules) -> str:
    if rules.closed_canastas:
        return state(rules, "closed_canastas")
    if not canastas_grow(rules):
        return "Nothing is added to a finished canasta."
    canasta = "a finished canasta"
    if rules.sequences or rules.wild_melds != "never":
        canasta += " of one rank"
    if rules.wilds_on_canasta == "never" or not wilds_reach(rules, 1):
        return f"You may add naturals to {canasta}, but no wild cards."
    said = f"You may add to {canasta}, but a wild card turns a natural canasta into a mixed one."
    if rules.wilds_on_canasta == "any-number":
        return f"{said} {state(rules, 'wilds_on_canasta')}"
    return said


def canastas_for_going_out(rules: Rules, aside: str = ", {}") -> str:
    """As in "two canastas, including one samba"."""
    needed = rules.canastas_to_go_out
    kinds = {"natural canasta": rules.natural_canastas_to_go_out, "samba": rules.sambas_to_go_out}
    if rules.sambas_to_go_out >= rules.natural_canastas_to_go_out:
        del kinds["natural canasta"]
    among = [counted(count, kind) for kind, count in kinds.items() if count]
    if len(among) == 1 and max(kinds.values()) == needed:
        return among[0]
    including = aside.format(f"including {listed(among)}") if among else ""
    return counted(needed, "canasta") + including


def what_freezes(rules: Rules) -> str:
    red = "" if rules.upcard == "none" else " or a red three"
    return (
        f"The pile is frozen while it holds a wild card{red}, and is always frozen against a side "
        "that has not opened."
    )


def ways_to_take_an_open_pile(rules: Rules) -> str:
    ways = ["with a natural pair"]
    with_a_wild = answer_of(rules, "natural_and_wild_take_pile")
    if with_a_wild:
        ways.append("with one matching natural and a wild card")
    onto_canasta = rules.top_card_onto_canasta and canastas_grow(rules)
    meld = "meld or canasta" if onto_canasta else "unfinished meld"
    ways.append(f"by adding the top card to your side's {meld} of that rank")
    said = f"A pile that is not frozen can be taken {listed(ways, 'or')}."
    if with_a_wild and canastas_grow(rules) and not onto_canasta:
        return f"{said} For the rank of your own canasta, only the pair will do."
    return said


def no_room_for_a_pair(rules: Rules) -> str:
    """Where canastas are closed."""
    pile = "the pile" if rules.natural_pair_always else "a frozen pile"
    return (
        f"The top card and your pair must fit within {number(CANASTA)} cards, so you cannot take "
        f"{pile} for a meld of {number(CANASTA - 2)} or {number(CANASTA - 1)}."
    )


def wilds_owed(rules: Rules) -> str:
    return f"{state(rules, 'wild_meld_first')} The lay-down that starts it is free of this rule."


def concealed(rules: Rules) -> str:
    alone = ", every meld standing by itself without partner's cards" if rules.has_partner else ""
    return (
        "You go out concealed if you have melded nothing before, and go out in one turn with a "
        f"canasta of your own{alone}."
    )
