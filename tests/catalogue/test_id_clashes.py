"""A club that had a rulebook under an id that now ships keeps it, and ours is still on offer."""

import json

import pytest

from tests.support.club_files import puzzle, rulebook
from tests.ui.game.support import sit
from trainer import paths
from trainer.catalogue.imports import carry_out, holdings
from trainer.catalogue.live import LiveCatalogue
from trainer.cli import main
from trainer.content import ownership
from trainer.content.authoring.import_plan import Fate, plan_import
from trainer.content.authoring.puzzles import starters
from trainer.content.checks import soundness
from trainer.files.archives import File
from trainer.formats.documents import DocumentKind, read_documents
from trainer.paths import DATABASE_FILE, DATABASE_VARIABLE
from trainer.progress.classes.homework import rules_of
from trainer.rulebooks import shipped
from trainer.rulebooks.id_clashes import SPARE_IDS, built_in
from trainer.rulebooks.loader import FOLDER, load_documents
from trainer.store import club, learners
from trainer.store.classes import single_weeks
from trainer.store.club import DocumentChange
from trainer.ui.game.saved import OpenGame

RULEBOOK = DocumentKind.RULEBOOK
# It could not be solved under the minimum of `own`.
OUR_PUZZLE = """id: shipped
title: Shipped
rules: league
kind: play
goal: open
position: {hand: A A A A A K K K 9 8 7 6 5 4}
"""


def own(id):
    return rulebook(id, more="options: {going_out_bonus: 250, minimums: {0: 500}}\n")


@pytest.fixture
def place(tmp_path, monkeypatch):
    monkeypatch.delenv(DATABASE_VARIABLE, raising=False)
    return tmp_path / DATABASE_FILE


@pytest.fixture
def ships(tmp_path, monkeypatch):
    """One puzzle, in place of all that ship."""
    folder = tmp_path / "shipped"
    folder.mkdir()
    (folder / "shipped.yaml").write_text(OUR_PUZZLE)
    for name in ("PUZZLES", "LESSONS"):
        monkeypatch.setattr(paths, name, folder if name == "PUZZLES" else folder / "none")
    monkeypatch.setattr(soundness, "PUZZLES", folder)
    monkeypatch.setattr(ownership, "_SHIPPED", (str(folder),))
    return folder


@pytest.fixture(params=["folder", "desk", "import"])
def keep(request, store, key, tmp_path, ships):
    def one(id, text):
        if request.param == "folder":
            in_folder(tmp_path, id, text)
        elif request.param == "desk":
            club.save(store, key, DocumentChange(RULEBOOK, id, text, publish=True))
        else:
            carry_out(store, key, planned(store, key, tmp_path, text))

    return one


def in_folder(data, id, text):
    (data / "rulebooks").mkdir(exist_ok=True)
    (data / f"rulebooks/{id}.yaml").write_text(text)


def planned(store, key, data, text):
    return plan_import([File("a.yaml", text.encode())], holdings(store, key, data))


@pytest.mark.parametrize("claimed", [*([id] for id in SPARE_IDS), list(SPARE_IDS)])
def test_ours_keep_their_rules_and_their_family(claimed):
    loaded = load_documents(read_documents("---\n".join(map(own, claimed))), shipped())
    books = loaded.books
    assert not loaded.problems and len(books) == len(shipped()) + len(claimed)
    assert all(books[id].options.going_out_bonus == 250 for id in claimed)
    assert all(built_in(books, id).options == book.options for id, book in shipped().items())
    assert books[built_in(books, "whitnack").extends] is built_in(books, "hand-and-foot")
    again = load_documents([], books).books
    assert all(again[id] is book for id, book in books.items())


def test_what_is_the_club_s_follows_its_own_and_what_ships_follows_ours(keep, store, key, tmp_path):
    live = LiveCatalogue(store, tmp_path, fresh_for=0)
    assert live.catalogue().posed("shipped").home.rules.book is shipped()["league"]
    keep("league", own("league"))
    keep("late", rulebook("late", "league"))
    theirs = "id: a\ntitle: A\nrules: league\nkind: score\nside: {ours: [7 kings], went_out: yes}"
    club.save(store, key, DocumentChange(DocumentKind.PUZZLE, "a", theirs, publish=True))
    club.choose_default(store, key, "league")

    catalogue = live.catalogue()
    assert not catalogue.problems()
    assert catalogue.rulebooks[live.default_rulebook()].name == "The league"
    assert catalogue.rulebooks["late"].options.going_out_bonus == 250
    assert catalogue.posed("a").home.score.total == 820
    ours = catalogue.posed("shipped")
    assert ours.home.rules.book.name == "League Canasta (built in)"
    assert starters.written_out(ours).words("rules") == "built-in-league"


def test_its_homework_and_saved_games_keep_their_rules(store, key):
    books = load_documents(read_documents(own("league")), shipped()).books
    theirs = books["league"].rules()
    assert rules_of(single_weeks.create(store, key, "Week 1", "league", 4), books) == theirs
    ann, game = learners.find_or_start(store, "tablet").id, sit(theirs).game
    game.sync(store, ann, books)
    assert OpenGame.load(store, ann, game.id, books).match.game.deal.table.rules == theirs


def test_a_command_does_the_same(keep, store, tmp_path, ships, capsys):
    keep("league", own("league"))
    in_folder(tmp_path, "late", rulebook("late", "league"))
    sides = (
        f"rules: {id}\nours: [7 kings, 7 queens]\nwent_out: yes\n"
        for id in ("league", "late", "built-in-league")
    )
    (tmp_path / "sides.yaml").write_text("---\n".join(sides))
    common = ["--json", "--data", str(tmp_path)]
    assert main(["score", str(tmp_path / "sides.yaml"), *common]) == 0
    out, err = capsys.readouterr()
    assert ([json.loads(line)["total"] for line in out.splitlines()], err) == (
        [1390, 1390, 1240],
        "",
    )
    assert main(["check", str(FOLDER), str(ships), str(tmp_path / "rulebooks"), *common]) == 0


def test_check_takes_a_namesake_that_is_only_among_its_files(tmp_path, ships):
    (tmp_path / "a.yaml").write_text(own("league"))
    found = soundness.examine_files([tmp_path / "a.yaml", ships], shipped())
    assert [findings.problems for _, findings in found] == [[], []]


@pytest.mark.parametrize(("when", "counts"), [("", (0, 1)), ("when: {has_foot: yes}\n", (1, 0))])
def test_a_lesson_that_fails_only_under_later_rulebooks_gets_a_warning(tmp_path, when, counts):
    step = "do: {kind: play, goal: go-out, position: {hand: K, foot: 0, ours: [7 kings, 7 queens]}}"
    steps = f"steps:\n  - when: {{sequences: no, dead_ranks: no}}\n    {step}\n"
    steps += "  - do: {kind: pick, pick: wilds, cards: K 2}\n"
    (tmp_path / "a.yaml").write_text(f"id: a\ntitle: A\n{when}{steps}")
    books = {id: shipped()[id] for id in ("classic", "hand-and-foot")}
    ((_, found),) = soundness.examine_files([tmp_path / "a.yaml"], books)
    assert (len(found.problems), len(found.warnings)) == counts


@pytest.mark.parametrize("slip", ["options: {draw: many}", "options: [", "deleted"])
def test_what_is_built_on_theirs_never_turns_to_ours(slip, store, key, tmp_path, ships):
    in_folder(tmp_path, "late", rulebook("late", "league"))
    if slip == "deleted":
        club.save(store, key, DocumentChange(RULEBOOK, "league", own("league"), publish=True))
        club.delete(store, key, RULEBOOK, "league")
    else:
        in_folder(tmp_path, "league", f"id: League\n{slip}")
    catalogue = LiveCatalogue(store, tmp_path).catalogue()
    assert not {"league", "late"} & set(catalogue.rulebooks)
    assert catalogue.posed("shipped")


def test_an_import_says_whom_it_will_reach_and_knows_a_copy_of_ours(store, key, tmp_path):
    (arrival,) = planned(store, key, tmp_path, own("whitnack"))
    assert arrival.fate is Fate.ADD and "will follow yours instead" in arrival.notes[0]
    copy = (FOLDER / "whitnack.yaml").read_text(encoding="utf-8")
    assert planned(store, key, tmp_path, copy)[0].fate is Fate.SAME
    assert planned(store, key, tmp_path, own("samba"))[0].fate is Fate.REFUSE


def test_what_was_written_beside_a_namesake_can_go_to_another_club(store, key, tmp_path):
    text = rulebook("ours", "built-in-whitnack") + "---\n"
    text += puzzle(more="rules: built-in-hand-and-foot\n")
    assert [one.fate for one in planned(store, key, tmp_path, text)] == [Fate.ADD] * 2
