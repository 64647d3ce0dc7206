"""What any release has saved, this one opens whole."""

import pytest

from tests.fixtures.clubs import RELEASES, every_page
from tests.ui.game.support import move_on
from trainer import rulebooks
from trainer.catalogue.live import LiveCatalogue
from trainer.cli import main
from trainer.content.exercise import Kind as PuzzleKind
from trainer.store import backups, learners
from trainer.store.database.schema import whole_schema
from trainer.store.games import finished_deals
from trainer.ui.game.controls import Controls
from trainer.ui.game.saved import OpenGame


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def rows(store):
    with store.reading() as connection:
        tables = whole_schema().sorted_tables
        return {table.name: len(connection.execute(table.select()).all()) for table in tables}


def test_every_row_is_read_and_the_latest_has_some_in_every_table_that_it_knew(club, release):
    found = rows(club.store)
    assert {name: found[name] for name in club.rows} == club.rows
    assert release != RELEASES[-1] or all(club.rows.values()), "Run tests/fixtures/keep.py"


@pytest.mark.slow
def test_its_puzzles_of_every_kind_its_lessons_and_its_rulebooks_are_sound(club, release, capsys):
    collection = LiveCatalogue(club.store, club.data)
    catalogue, shelf = collection.catalogue(), collection.rulebooks()
    assert not [*catalogue.problems(), *shelf.problems]
    assert {"tuesday", "friday"} <= shelf.books.keys()
    later = {PuzzleKind.DECISION} if release.name == "0.1.0" else set()
    assert all(catalogue.posed(f"kept-{kind}") for kind in set(PuzzleKind) - later)
    assert {"kept-pile", "kept-adding"} <= set(
        catalogue.course(shelf.books["tuesday"].rules()).lessons
    )
    folders = [str(club.data / name) for name in ("puzzles", "lessons", "rulebooks")]
    assert main(["check", *folders]) == 0, capsys.readouterr().out


@pytest.mark.slow
def test_its_games_replay_to_the_same_cards(club):
    zoe = learners.continue_with_code(club.store, learners.new_token(), club.code)
    for game, hand in club.hands.items():
        match = OpenGame.load(club.store, zoe.id, game, rulebooks.shipped()).match
        assert list(map(str, match.view.position.hand)) == hand


@pytest.mark.slow
def test_a_game_that_it_left_unfinished_can_be_finished_and_leaves_a_trace(club):
    zoe, books = learners.at_browser(club.store, club.browser), rulebooks.shipped()
    before = len(finished_deals.of_learner(club.store, zoe.id))
    controls = Controls(OpenGame.load(club.store, zoe.id, "begun", books))
    while not controls.match.deal_over:
        move_on(controls)
    controls.game.sync(club.store, zoe.id, books)
    (deal,) = finished_deals.of_learner(club.store, zoe.id)[before:]
    assert (deal.game_id, deal.number, deal.rulebook) == ("begun", 1, "samba")


def test_its_database_serves_as_a_backup(club, release):
    learners.delete(club.store, learners.at_browser(club.store, club.browser).id)
    backups.restore(club.store, release / club.file.name, club.data)
    assert rows(club.store)["attempts"] == club.rows["attempts"]


@pytest.mark.slow
def test_every_page_shows_it(club, visit):
    missing = {link: w for link, w in every_page(club).items() if w not in visit(link).text}
    assert not missing
