"""What the course says under each rulebook, where one wording would be false under another."""

import pytest

from tests.support import shipped_catalogue
from trainer.analysis.discards import analyse_discards
from trainer.content.facts import fill_in
from trainer.content.kinds import ChoiceTask, DiscardTask
from trainer.content.lessons.reading import read_under
from trainer.engine.cards import Rank
from trainer.engine.melds import CANASTA
from trainer.engine.plays import Plays
from trainer.rulebooks import shipped
from trainer.wording.glossary import glossary

BOOKS = shipped()


def reading(lesson, book, players=None, **options):
    rules = BOOKS[book].rules(players).changed(**options)
    return read_under(shipped_catalogue().lessons[lesson], rules)


def step(lesson, book, place):
    return next(screen for screen in reading(lesson, book).screens if screen.place == place)


def words(lesson, book, players=None):
    read = reading(lesson, book, players)
    said = list(read.recap)
    for screen in read.screens:
        choices = screen.task.choices if isinstance(screen.task, ChoiceTask) else ()
        said += [screen.say, screen.task.question, screen.after, *(c.why for c in choices)]
    return "\n".join(said)


@pytest.mark.parametrize(
    ("lesson", "book", "said", "unsaid"),
    [
        ("black-threes", "parlour", "needs one natural canasta to go out", "needs one canasta"),
        ("black-threes", "bolivia", "two canastas (including one samba) to", "two canastas to"),
        ("three-packs", "bolivia", "two canastas (including one samba) to", "two canastas to"),
        ("canasta-first", "american", "yours would be good cards to throw", "dangerous to throw"),
        ("canasta-first", "classic", "dangerous to throw", "good cards to throw"),
        ("adding-to-melds", "american", "a meld of your own", "think twice"),
        ("odds", "american", "even if the next player has melded it", "unless the next player"),
        ("table-customs", "american", "With no canasta, nothing cancels", "To count, cancel"),
        ("table-customs", "classic", "To count, cancel", "nothing cancels"),
        ("table-customs", "bolivia", "since it costs 100", "nothing cancels"),
        ("melds", "american", "so long as one of its melds grows", "points for your side."),
        ("wild-melds", "american", "After the lay-down that starts", "Until your wild meld is"),
        ("when-to-open", "american", "Your talon would bring four cards", "only three cards"),
        ("when-to-open", "classic", "very few cards", "talon"),
        ("going-out", "american", "three cards or fewer", "down to three cards."),
        ("table-customs", "american", "three cards or fewer", "hand of three cards."),
        ("american-tactics", "american", "could still take the pile", "There is no need"),
        ("american-tactics", "american", "unless either side has mixed", "unless your side has"),
        ("stock-or-pile", "samba", "gains you a card a turn", "The only way"),
        ("stock-or-pile", "classic", "would stay as short as it is", "a card a turn"),
        ("black-threes", "classic", "blocked", "stopped"),
        ("history-and-words", "classic", "stopped is frozen", "blocked"),
        ("red-threes", "club", "The club itself lays it out straight away", "booklet"),
        ("red-threes", "samba", "The booklet has it laid out straight away", "The club"),
        ("red-threes", "classic", "at your first turn", "ruling"),
        ("going-out", "jaques", "then has at least one canasta", "with one canasta"),
        ("winning-the-game", "american", "You still need 125", "minimum is 125"),
        ("winning-the-game", "classic", "Then your minimum is 15", "You still need"),
    ],
)
def test_a_lesson_says_what_is_true_at_this_table(lesson, book, said, unsaid):
    text = words(lesson, book)
    assert said in text
    assert unsaid not in text


def test_two_players_who_draw_two_are_told_that_a_hand_grows():
    assert "gains you a card a turn" in words("stock-or-pile", "classic", 2)
    assert "The only way" in words("stock-or-pile", "club", 2)


def test_running_low_does_not_have_the_stock_add_to_a_hand():
    puzzle = shipped_catalogue().posed("running-low").puzzle
    assert "a draw from the stock would still leave you short" in puzzle.explanation


def test_the_wild_melds_exception_is_played_and_shown_as_a_ruling():
    screen = step("wild-melds", "american", 10)
    verdict = screen.task.verdict
    assert verdict.legal and [meld.wilds for meld in verdict.after.ours if meld.rank] == [1]
    assert screen.after.startswith("This is our ruling")


def test_where_a_pair_is_always_needed_the_right_discard_is_the_least_risky():
    screens = reading("safe-discards", "american").screens
    assert all(isinstance(screen.task, DiscardTask) for screen in screens)
    risks = sorted(analyse_discards(screens[3].task.position), key=lambda one: one.risk)
    assert [one.card.rank for one in risks] == [Rank.KING, Rank.NINE, Rank.FIVE]
    assert screens[3].task.in_short == "K"


def test_the_aces_that_are_to_be_laid_could_not_take_the_pile():
    position = step("american-tactics", "american", 1).task.position
    aces = next(meld for meld in position.ours if meld.rank is Rank.ACE)
    assert len(aces.cards) + sum(card.rank is Rank.ACE for card in position.hand) == CANASTA


@pytest.mark.parametrize("players", [3, 4])
def test_no_advice_spoils_a_natural_canasta_that_is_needed(players):
    screens = reading("canasta-first", "parlour", players).screens
    played = [(s.task.position, s.task.solution().show) for s in screens if s.task.exercise.goal]
    assert len(played) == 2
    for position, play in played:
        natural = {meld.rank for meld in position.ours if not meld.wilds}
        for group in play.lay:
            rank = next(card.rank for card in group.on + group.cards if card.is_natural)
            assert rank not in natural or not any(card.is_wild for card in group.cards)


@pytest.mark.parametrize(("book", "dealt"), [("classic", 11), ("american", 13), ("samba", 15)])
def test_the_deal_shows_the_hand_that_it_dealt(book, dealt):
    assert len(step("the-deal", book, 7).task.exercise.cards) == dealt
    position = step("the-deal", book, 8).task.position
    assert len(position.hand) == dealt + position.rules.draw
    assert not Plays(position)


@pytest.mark.parametrize(("book", "players"), [("classic", 4), ("classic", 2), ("american", 4)])
def test_when_to_open_has_steps_under_a_steep_minimum(book, players):
    screens = reading("when-to-open", book, players, minimums={0: 500}).screens
    assert [screen.place for screen in screens] == [8, 9]
    assert all("500" in screen.task.question for screen in screens)


def test_a_minimum_never_becomes_what_it_was():
    rules = BOOKS["classic"].rules().changed(minimums={0: 50, 1500: 50, 3000: 120})
    assert fill_in("{minimum_steps}: {later_minimums}", rules) == "2: 120 from a score of 3,000"


def test_the_glossary_agrees_with_the_lessons():
    def meaning(book, word):
        term = next(e for e in glossary(BOOKS[book].rules()) if e.name == word)
        return f"{term.meaning} {term.more}"

    assert "five or six" in meaning("american", "Taking the pile")
    assert "100" in meaning("bolivia", "Card values")
    assert "100" not in meaning("samba", "Card values")


@pytest.mark.parametrize(
    ("canastas", "natural", "sambas", "said"),
    [
        (1, 1, 1, "one samba"),
        (2, 1, 1, "two canastas (including one samba)"),
        (3, 2, 1, "three canastas (including two natural canastas and one samba)"),
    ],
)
def test_a_samba_serves_as_the_natural_canasta_for_going_out(canastas, natural, sambas, said):
    needs = {"natural_canastas_to_go_out": natural, "sambas_to_go_out": sambas}
    rules = BOOKS["samba"].rules().changed(canastas_to_go_out=canastas, **needs)
    assert fill_in("{to_go_out}", rules) == said
