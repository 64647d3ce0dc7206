"""What a release offered, and the app itself no longer uses."""

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

from trainer.analysis.discards import DiscardRisk
from trainer.bots import Level, appraise
from trainer.coach.choices import melds as lays_cards
from trainer.coach.choices import ranked
from trainer.coach.facts import odds
from trainer.coach.outlook import discard_risks, risks_for
from trainer.coach.suggestion import recommend
from trainer.content.checks import soundness
from trainer.content.lessons import Lesson
from trainer.content.puzzles import Puzzle
from trainer.engine.cards import Card, Cards, Rank
from trainer.engine.game import Action, Discard, View
from trainer.engine.melds import Meld, Melds
from trainer.engine.options import Options
from trainer.engine.play import Play
from trainer.engine.position import Position
from trainer.engine.rulebook import Rulebooks, Rules
from trainer.engine.rules.melds import meld_to_join
from trainer.engine.rules.special_hands import SpecialHand, best_special_hand
from trainer.files import limits
from trainer.files.lines import key_of
from trainer.files.problems import InputError, Problem, quoted
from trainer.formats.links import LINK_KEYS, read_params, write_params
from trainer.store import RefusedError, Store, organiser
from trainer.store.classes import weeks
from trainer.store.classes.results import ClassTries, of_weeks
from trainer.store.learners.attempts import Attempt
from trainer.store.organiser import DeskPass
from trainer.wording.cards import sentence
from trainer.wording.discards import why

Reasoning = tuple[tuple[str, ...], str]

SPECIAL_HANDS = {
    SpecialHand.STRAIGHT: "Straight: one of every rank from ace to king, and a joker",
    SpecialHand.PAIRS: "Pairs: seven pairs, with no wild cards or threes",
    SpecialHand.WILD_PAIRS: "Wild pairs: seven pairs, among them twos, sevens and aces",
    SpecialHand.GARBAGE: "Garbage: two fours of a kind and two threes of a kind, all naturals",
}


def set_of(melds: Melds, rank: Rank) -> Meld | None:
    return meld_to_join(Options(), melds, rank)


def wild_meld_of(melds: Melds) -> Meld | None:
    return meld_to_join(Options(), melds, None)


def special_hand(hand: Cards) -> SpecialHand | None:
    found = best_special_hand(Options(special_hands=True), hand)
    return SpecialHand(found.id) if found else None


def risk_of(position: Position, card: Card) -> DiscardRisk:
    return next(risk for risk in discard_risks(position) if risk.card.rank is card.rank)


def chance(risk: DiscardRisk, position: Position) -> str:
    return " ".join([*odds(risk), why(risk, position)])


def plain_discard(view: View) -> Discard:
    return Discard(min(risks_for(view), key=lambda risk: (risk.card.is_wild, risk.risk)).card)


def reason_for(view: View, action: Action) -> Reasoning:
    if not (option := appraise(view, action, Level.MASTER)):
        return (), ""
    said = recommend(view, option, [one for one in ranked(view) if one.action != action])
    return said.facts, sentence(said.advice.partition(": ")[2])


def holding_back(view: View, thrown: Card) -> Reasoning:
    return reason_for(view, Discard(thrown)) if any(map(lays_cards, ranked(view))) else ((), "")


def check(item: Puzzle | Lesson, books: Rulebooks) -> list[Problem]:
    return soundness.examine(item, books).problems


def check_lesson(lesson: Lesson, tables: Iterable[Rules]) -> list[Problem]:
    return soundness.examine_lesson(lesson, tables).problems


def check_files(paths: Iterable[Path], known: Rulebooks) -> Iterator[tuple[Path, list[Problem]]]:
    return ((file, found.problems) for file, found in soundness.examine_files(paths, known))


def on_the_path(attempts: Iterable[Attempt], rules: Rules, *, differences: bool) -> list[Attempt]:
    return [one for one in attempts if not differences or one.rulebook == rules.book.id]


def write_query(position: Position, play: Play | None = None) -> str:
    return urlencode(write_params(position, play), safe=",")


def read_query(link: str, rulebooks: Rulebooks) -> tuple[Position, Play | None]:
    if len(link) > limits.LINK:
        raise InputError(f"This link is too long: the limit is {limits.LINK:,} characters.")
    query = link.strip().partition("#")[0].split("?", 1)[-1].replace("&amp;", "&")
    params: dict[str, str] = {}
    for key, value in parse_qsl(query, keep_blank_values=True):
        if params.setdefault(key, value) != value and key_of(key) in LINK_KEYS:
            raise InputError(f"This link gives {quoted(key)} twice.")
    return read_params(params, rulebooks)


def tries_on_a_set(store: Store, key: DeskPass, set_id: str, logged: Collection[str]) -> ClassTries:
    with organiser.reading(store, key) as connection:
        week = weeks.live(connection, set_id)
    if week is None:
        raise RefusedError(weeks.GONE)
    term = of_weeks(store, key, week.class_id, {week.id: logged})
    return term.weeks.get(week.id, ClassTries([], [], []))
