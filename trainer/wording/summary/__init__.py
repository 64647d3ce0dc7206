"""A table's rules on one page, as plain data for a screen or a printer."""

from collections.abc import Iterable
from dataclasses import dataclass

from trainer.engine.rulebook import Rules
from trainer.wording import figures
from trainer.wording.cards import number
from trainer.wording.figures import FigureTable
from trainer.wording.options import Topic, options_of
from trainer.wording.rulings import caveat, rulings_of
from trainer.wording.special_hands import names_of_special_hands
from trainer.wording.summary import lines
from trainer.wording.summary.lines import Said

OWN_RULES = "Your club's own rules (not checked by the trainer)"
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
    # A warning that the rulebook's sources are second-hand.
    caveat: str = ""
    # What the club typed, which no table's words may alter.
    verbatim: tuple[str, ...] = ()


def summary(rules: Rules) -> Summary:
    rulings, book = rulings_of(rules), rules.book

    def section(title: str, said: Iterable[Said], *tables: FigureTable) -> Section:
        marked = (
            Line(text, tuple(n for n, r in enumerate(rulings, 1) if set(r.about) & set(about)))
            for text, about in said
        )
        return Section(title, tuple(marked), tuple(table for table in tables if table.rows))

    turn, threes = list(lines.turn(rules)), list(lines.about_threes(rules))

    def whole(topic: Topic, said: Iterable[Said]) -> list[Said]:
        """With a line for each unusual option that has none yet, so that none is ever left off."""
        said = list(said)
        stated = {key for line in (*said, *turn, *threes) for key in line.about}
        rest = (option for option in options_of(topic) if option not in stated | _SOMETIMES_UNSAID)
        return [*said, *lines.unusual(rules, *rest)]

    sections = (
        section("The aim", lines.aim(rules), figures.card_values(rules)),
        section("The deal", lines.deal(rules)),
        section("Your turn", turn),
        section("Melds and canastas", whole(Topic.MELDS, lines.melds(rules))),
        section("Opening", whole(Topic.OPENING, lines.opening(rules)), figures.minimums(rules)),
        section("Threes", threes),
        section("Taking the pile", whole(Topic.PILE, lines.pile(rules))),
        section("The foot", lines.foot(rules)),
        section("Going out", lines.going_out(rules)),
        section("Special hands", lines.special_hands(rules), figures.special_hands(rules)),
        section("When the stock runs out", lines.stock(rules)),
        section("Scoring", lines.scoring(rules), figures.bonuses(rules), figures.penalties(rules)),
        Section(OWN_RULES, tuple(map(Line, book.own_rules))),
    )
    return Summary(
        f"{book.name}, for {number(rules.players)} players",
        book.source,
        tuple(section for section in sections if section.lines),
        tuple(ruling.text for ruling in rulings),
        caveat(rules),
        (*book.own_rules, *names_of_special_hands(rules)),
    )
