"""A table's rules on one page, as plain data for a screen or a printer."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from trainer.analysis.compare.relevance import canastas_grow, is_relevant
from trainer.engine.melds import CANASTA, FEWEST_NATURALS, SHORTEST_MELD
from trainer.engine.options import Options
from trainer.engine.rulebook import Rules
from trainer.engine.rules import concealed
from trainer.wording import figures, phrases
from trainer.wording.cards import counted, number
from trainer.wording.figures import FigureTable
from trainer.wording.options import Topic, options_of, state
from trainer.wording.options.model import threes
from trainer.wording.rulings import rulings_of

RULINGS_NOTE = (
    "Where a rulebook is silent or unclear, we have had to decide. Those rulings are ours, and "
    "your table may see them differently."
)
# Each is left off the card at some tables where it is not as in Classic.
_SOMETIMES_UNSAID = {"concealed_waives_minimum", "one_card_hand"}


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    # The rulings that it rests on, by their numbers in `Summary.rulings`, counting from 1.
    rulings: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    lines: tuple[Line, ...]
    tables: tuple[FigureTable, ...] = ()


@dataclass(frozen=True, slots=True)
class Summary:
    title: str
    source: str
    sections: tuple[Section, ...]
    rulings: tuple[str, ...]


class _Said(NamedTuple):
    text: str
    # Words that a ruling's `about` may share with it.
    about: tuple[str, ...]


def summary(rules: Rules) -> Summary:
    rulings = rulings_of(rules)

    def section(title: str, said: Iterable[_Said], *tables: FigureTable) -> Section:
        lines = (
            Line(text, tuple(n for n, r in enumerate(rulings, 1) if set(r.about) & set(about)))
            for text, about in said
        )
        return Section(title, tuple(lines), tuple(table for table in tables if table.rows))

    turn, about_threes = list(_turn(rules)), list(_threes(rules))

    def whole(topic: Topic, said: Iterable[_Said]) -> list[_Said]:
        """With a line for each unusual option that has none yet, so that none is ever left off."""
        said = list(said)
        stated = {key for line in (*said, *turn, *about_threes) for key in line.about}
        rest = (option for option in options_of(topic) if option not in stated | _SOMETIMES_UNSAID)
        return [*said, *_unusual(rules, *rest)]

    sections = (
        section("The aim", _aim(rules), figures.card_values()),
        section("The deal", _deal(rules)),
        section("Your turn", turn),
        section("Melds and canastas", whole(Topic.MELDS, _melds(rules))),
        section("Opening", whole(Topic.OPENING, _opening(rules)), figures.minimums(rules)),
        section("Threes", about_threes),
        section("Taking the pile", whole(Topic.PILE, _pile(rules))),
        section("Going out", _going_out(rules), figures.special_hands(rules)),
        section("When the stock runs out", _stock(rules)),
        section("Scoring", _scoring(rules), figures.bonuses(rules), figures.penalties(rules)),
    )
    title = f"{rules.book.name}, for {number(rules.players)} players"
    return Summary(title, rules.book.source, sections, tuple(ruling.text for ruling in rulings))


def _say(text: str, *about: str) -> _Said:
    return _Said(text, about)


def _state(rules: Rules, *options: str) -> Iterator[_Said]:
    return (_say(state(rules, o), o) for o in options if is_relevant(rules, o))


def _unless(idle: object, rules: Rules, *options: str) -> Iterator[_Said]:
    """A rule card doesn't list the rules that a table hasn't got."""
    return _state(rules, *(option for option in options if getattr(rules, option) != idle))


def _unusual(rules: Rules, *options: str) -> Iterator[_Said]:
    """Those in which the table differs from Classic."""
    for option in options:
        yield from _unless(Options.model_fields[option].default, rules, option)


def _aim(rules: Rules) -> Iterator[_Said]:
    yield _say("Score points by laying down melds, and above all by building them into canastas.")
    yield _say("Jokers and twos are wild. The cards from four up to ace are called naturals.")
    yield _say(f"{state(rules, 'target')} The highest total wins.", "target")
    yield _say("If the leaders are level, play another deal.", "tie")


def _deal(rules: Rules) -> Iterator[_Said]:
    yield _say(phrases.seating(rules), "six_players")
    yield from _state(rules, "packs")
    yield _say(f"{state(rules, 'hand_size')} The rest lie face down as the stock.", "hand_size")
    yield from _state(rules, "upcard")
    yield _say("The player on the dealer's left starts. Play, and the deal, pass to the left.")


def _turn(rules: Rules) -> Iterator[_Said]:
    lone = " If only one is left, that is your draw." if rules.draw > 1 else ""
    draw = counted(rules.draw, "card")
    yield _say(f"First draw {draw} from the stock, or take the whole pile instead.{lone}", "draw")
    yield _say("Next, if you wish, lay down melds or add to those of your own side.")
    yield _say("Last, discard one card face up on the pile.")
    yield from _unusual(rules, "wild_discard_barred", "empty_pile_guarded", "announce_three_cards")


def _melds(rules: Rules) -> Iterator[_Said]:
    yield _say(
        f"A meld is {number(SHORTEST_MELD)} or more cards of one rank, at least "
        f"{number(FEWEST_NATURALS)} of them naturals."
    )
    yield _say(phrases.wild_limit(rules), "max_wilds", "wild_share")
    yield from _unusual(rules, "pure_sevens", "pure_aces", "rule_of_five")
    yield _say("A side has one meld of each rank, and no card ever leaves it.", "one-meld-a-rank")
    yield _say(
        f"A meld that reaches {number(CANASTA)} cards is a canasta: natural if it has no wild "
        "cards, and mixed if it has some."
    )
    yield _say(phrases.adding_to_a_canasta(rules), "closed_canastas", "wilds_on_canasta")
    yield from _unusual(rules, "dead_ranks")
    if rules.sequences:
        yield _say(f"{state(rules, 'sequences')} A samba is a canasta, and is closed.", "sequences")
    yield from _state(rules, "wild_melds")
    if rules.wild_meld_first and is_relevant(rules, "wild_meld_first"):
        yield _say(phrases.wilds_owed(rules), "wild_meld_first")


def _opening(rules: Rules) -> Iterator[_Said]:
    yield _say(
        "Your side's first melds of a deal must together reach a minimum, which goes by its score "
        "so far. Count only the cards, not bonuses.",
        "minimums",
        "minimum_below_zero",
    )
    yield from _unusual(rules, "opening_needs_pure_meld", "canasta_waives_minimum")
    yield from _state(rules, "top_card_counts")
    yield from _unusual(rules, "opener_keeps_two")
    if any(rules.talons):
        taken = "There is no talon in a turn when you took the pile."
        yield _say(f"{state(rules, 'talons')} {taken}", "talons")
        yield from _unusual(rules, "cards_under_turn_card")


def _threes(rules: Rules) -> Iterator[_Said]:
    colours = ", red or black," if rules.black_threes_laid_out else ""
    yield _say(
        f"Lay every {threes(rules)}{colours} face up on the table, and draw another card in its "
        "place. It is never melded.",
        "red-three/held",
    )
    if rules.upcard != "none":
        yield _say("One that comes with the pile is laid out, but not replaced.", "red-three/pile")
    if rules.black_threes_laid_out:
        yield _say("You may discard a three only as your last card, when you go out.")
    else:
        yield _say("A black three on top blocks the pile: the next player cannot take it.")
        about = ("fewest_black_threes", "black-threes/wilds", "black-threes/claim")
        yield _say(state(rules, "fewest_black_threes"), *about)
    yield from _unusual(rules, "held_red_three_changes_sides")


def _pile(rules: Rules) -> Iterator[_Said]:
    rank = ", in a meld of its own rank" if rules.sequences else ""
    yield _say(
        f"To take the pile, meld its top card at once{rank}. Then pick up the rest, and meld more "
        "if you wish.",
        "top-card-unused/sequence",
    )
    yield _say("Nobody can take it while a wild card or a three is on top.")
    if rules.natural_pair_always:
        yield from _state(rules, "natural_pair_always")
    else:
        yield _say(phrases.what_freezes(rules), "pile-needs-pair/unopened")
        yield _say(
            "To take a frozen pile, you must hold a natural pair that matches its top card.",
            "pile-needs-pair/frozen",
        )
        yield _say(
            phrases.ways_to_take_an_open_pile(rules),
            "natural_and_wild_take_pile",
            "top_card_onto_canasta",
        )
    if rules.closed_canastas:
        yield _say(phrases.no_room_for_a_pair(rules))
    if not canastas_grow(rules):
        yield _say("The top card can never join a finished canasta, even with a pair.")
    yield from _unless("no-rule", rules, "one_card_hand")


def _going_out(rules: Rules) -> Iterator[_Said]:
    yield _say(
        "You go out, and end the deal, by getting rid of your last card. Your side needs "
        f"{phrases.canastas_for_going_out(rules)}; until then you must always keep a card.",
        "canastas_to_go_out",
        "natural_canastas_to_go_out",
        "sambas_to_go_out",
    )
    yield from _state(rules, "must_discard", "asking_partner")
    yield from _unusual(rules, "first_answer_is_no")
    if concealed.is_recognised(rules):
        yield _say(phrases.concealed(rules), "concealed_bonus")
        yield from _state(rules, "concealed_waives_minimum")
    yield from _unusual(rules, "special_hands")


def _stock(rules: Rules) -> Iterator[_Said]:
    yield from _state(rules, "stock_gone", "last_card_three")
    yield _say("If the deal ends with nobody out, nobody gets the bonus for going out.")


def _scoring(rules: Rules) -> Iterator[_Said]:
    yield _say(
        "Add up your side's bonuses and every card it has melded. Take away any penalties, and "
        "the value of the cards still in hand.",
        "scores",
        "going_out_bonus",
    )
    yield _say(state(rules, "threes_count"), "threes_count", "three_bonus", "three_bonus_totals")
    yield from _unusual(rules, "melds_minus_without_canasta", "settlement")
