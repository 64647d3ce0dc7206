"""Rules that take several options to state, for the rule card and the glossary alike."""

from trainer.analysis.compare.answers import answer_of
from trainer.analysis.compare.relevance import can_freeze, canastas_grow, in_effect, wilds_reach
from trainer.engine.melds import CANASTA
from trainer.engine.rulebook import Rules
from trainer.wording.cards import counted, joined, listed, number
from trainer.wording.options import is_unusual, state

INTO_THE_FOOT = (
    "Meld the last card of your hand, and you pick up your foot at once and play on. Discard it, "
    "and you pick up your foot, but your turn is over."
)


def unusual(rules: Rules, *options: str) -> str:
    """The rules among these in which the table differs from Classic."""
    return " ".join(state(rules, option) for option in options if is_unusual(rules, option))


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
    cap = "" if rules.max_wilds is None else state(rules, "max_wilds")
    return joined(cap, state(rules, "wild_share"))


def adding_to_a_canasta(rules: Rules) -> str:
    if rules.closed_canastas:
        return state(rules, "closed_canastas")
    if not canastas_grow(rules):
        if rules.eighth_card_going_out:
            return state(rules, "eighth_card_going_out")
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
    kinds["mixed canasta"] = rules.mixed_canastas_to_go_out
    kinds["wild canasta"] = rules.wild_canastas_to_go_out
    among = [counted(count, kind) for kind, count in kinds.items() if count]
    # A samba is among the natural canastas too.
    overlap = rules.sambas_to_go_out and "natural canasta" in kinds
    if sum(kinds.values()) == needed and not overlap:
        return listed(among)
    including = aside.format(f"including {listed(among)}") if among else ""
    return counted(needed, "canasta") + including


def what_freezes(rules: Rules) -> str:
    return state(rules, "pile_freezes")


def what_blocks(rules: Rules) -> str:
    """As in "a wild card or a three". Empty where nothing does."""
    wild = [] if rules.wild_pair_takes_pile else ["a wild card"]
    no_threes = rules.black_threes_laid_out and rules.upcard == "none"
    return listed([*wild, *([] if no_threes else ["a three"])], "or")


def cards_picked_up(rules: Rules) -> str:
    """Those that follow the top card, as in "the next six cards"."""
    if rules.pile_cards_taken is None:
        return "the rest"
    under = rules.pile_cards_taken - 1
    if under < 2:
        return "the next card" if under else "nothing more"
    return f"the next {number(under)} cards (or all, if there are fewer)"


def game_length(rules: Rules) -> str:
    if rules.deals:
        return f"A game is {counted(rules.deals, 'deal')}."
    return state(rules, "target")


def ways_to_take_an_open_pile(rules: Rules) -> str:
    ways = ["with a natural pair"]
    with_a_wild = answer_of(rules, "natural_and_wild_take_pile")
    if with_a_wild:
        ways.append("with one matching natural and a wild card")
    onto_canasta = rules.top_card_onto_canasta and canastas_grow(rules)
    meld = "meld or canasta" if onto_canasta else "unfinished meld"
    ways.append(f"by adding the top card to your side's {meld} of that rank")
    pile = "A pile that is not frozen" if rules.pile_freezes else "The pile"
    said = f"{pile} can be taken {listed(ways, 'or')}."
    if with_a_wild and canastas_grow(rules) and not onto_canasta:
        return f"{said} For the rank of your own canasta, only the pair will do."
    return said


def no_room_for_a_pair(rules: Rules) -> str:
    """Where canastas are closed."""
    full = f"a meld of {number(CANASTA - 2)} or {number(CANASTA - 1)}"
    fit = f"The top card and your pair must fit within {number(CANASTA)} cards"
    if rules.several_sets:
        return f"{fit}. If you have {full}, finish it with other cards first."
    if not (rules.natural_pair_always or can_freeze(rules)):
        return f"{fit}, so {full} has no room for all three."
    pile = "the pile" if rules.natural_pair_always else "a frozen pile"
    return f"{fit}, so you cannot take {pile} for {full}."


def wilds_owed(rules: Rules) -> str:
    return f"{state(rules, 'wild_meld_first')} The lay-down that starts it is free of this rule."


def concealed(rules: Rules) -> str:
    alone = ", every meld standing by itself without partner's cards" if rules.has_partner else ""
    return (
        "You go out concealed if you have melded nothing before, and go out in one turn with a "
        f"canasta of your own{alone}."
    )
