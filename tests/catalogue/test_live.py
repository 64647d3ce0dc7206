from concurrent.futures import ThreadPoolExecutor
from threading import Event
from types import SimpleNamespace

import pytest

from trainer import paths
from trainer.catalogue.background import Worker
from trainer.catalogue.live import LiveCatalogue
from trainer.content import loader
from trainer.formats.documents import DocumentKind, read_documents
from trainer.store import StoreError, Trouble, club
from trainer.store.club import DocumentChange


@pytest.fixture
def place(tmp_path):
    return tmp_path / "canasta.sqlite3"


@pytest.fixture
def live(store, tmp_path):
    return LiveCatalogue(store, tmp_path, fresh_for=3600)


@pytest.fixture
def publish(store, key):
    def one(kind, id, text, based_on=0):
        club.save(store, key, DocumentChange(kind, id, f"id: {id}\n{text}", based_on, publish=True))

    return one


def puzzle(rules="classic"):
    return f"title: Queens\nrules: {rules}\nkind: find-all\nposition: {{hand: Q Q Q 5 5 5 2 9 8}}"


def house(minimum):
    return f"extends: classic\noptions: {{minimums: {{0: {minimum}}}}}"


def test_only_what_changed_is_posed_again(live, publish):
    publish(DocumentKind.RULEBOOK, "ours", house(50))
    publish(DocumentKind.RULEBOOK, "theirs", "extends: ours")
    publish(DocumentKind.RULEBOOK, "apart", house(90))
    for rules in ("classic", "theirs", "apart"):
        publish(DocumentKind.PUZZLE, f"for-{rules}", puzzle(rules))
    before, books = live.catalogue(), live.catalogue().rulebooks
    course = before.course(books["apart"].rules())
    publish(DocumentKind.RULEBOOK, "ours", house(15), 1)
    after = live.catalogue()
    assert [id for id, book in live.catalogue().rulebooks.items() if book is not books[id]] == [
        "ours",
        "theirs",
    ]
    ids = ["for-classic", "for-theirs", "for-apart"]
    assert [id for id in ids if after.posed(id) is not before.posed(id)] == ["for-theirs"]
    assert after.posed("for-theirs").home.rules.minimum(0) == 15
    assert after.course(books["apart"].rules()) is course
    assert live.catalogue() is after


def test_another_process_notices(store, open_store, publish, key, tmp_path):
    other = LiveCatalogue(open_store(store.place), tmp_path, fresh_for=0)
    assert other.default_rulebook() == ""
    publish(DocumentKind.RULEBOOK, "ours", house(60))
    club.choose_default(store, key, "ours")
    assert other.default_rulebook() == "ours"
    club.delete(store, key, DocumentKind.RULEBOOK, "ours")
    assert other.default_rulebook() == ""


def test_a_broken_document_or_a_taken_id_stops_no_other(live, publish):
    taken = min(live.ids_in_files(DocumentKind.PUZZLE))
    for id, text in (("broken", "title: ["), (taken, puzzle()), ("sound", puzzle())):
        publish(DocumentKind.PUZZLE, id, text)
    catalogue = live.catalogue()
    assert catalogue.posed("sound")
    assert catalogue.posed(taken).puzzle.problem("").file.startswith(str(paths.PUZZLES))
    files = {problem.file for problem in catalogue.problems()}
    assert files == {"the club’s puzzle broken", f"the club’s puzzle {taken}"}


def test_without_the_database_what_was_read_stands(store, publish, tmp_path, monkeypatch):
    def down(*_):
        raise StoreError(Trouble.UNREACHABLE)

    publish(DocumentKind.PUZZLE, "ours", puzzle())
    running = LiveCatalogue(store, tmp_path, fresh_for=0)
    assert running.catalogue().posed("ours")
    with monkeypatch.context() as outage:
        outage.setattr(store, "reading", down)
        started = LiveCatalogue(store, tmp_path, fresh_for=0)
        assert running.catalogue().posed("ours")
        assert started.catalogue().lessons
        assert not started.catalogue().posed("ours")
    assert started.catalogue().posed("ours")


@pytest.mark.slow
def test_puzzles_are_posed_ahead_for_expected_rules_and_again_after_a_change(
    store, publish, tmp_path
):
    worker = Worker()
    live = LiveCatalogue(store, tmp_path, fresh_for=0, worker=worker)
    for players, name in ((4, "first"), (2, "second"), (2, "third")):
        publish(DocumentKind.PUZZLE, name, puzzle())
        rules = live.catalogue().rulebooks["classic"].rules(players)
        assert not live.catalogue().posed(name).is_worked_out(rules) or players == 4
        live.expect(rules)
        worker.wait()
        assert all(posed.is_worked_out(rules) for posed in live.catalogue().all_posed())


def test_the_first_visitor_sees_a_file_dropped_since_the_start(store, tmp_path):
    live = LiveCatalogue(store, tmp_path, fresh_for=3600)
    live.expect_the_club()
    (tmp_path / "puzzles").mkdir()
    (tmp_path / "puzzles" / "late.yaml").write_text(f"id: late\n{puzzle()}", encoding="utf-8")
    assert live.catalogue().posed("late")


def test_an_edited_file_shows_even_while_the_database_is_failing(store, tmp_path, monkeypatch):
    def down():
        raise StoreError(Trouble.DAMAGED)

    monkeypatch.setattr(store, "reading", down)
    file = tmp_path / "rulebooks" / "ours.yaml"
    file.parent.mkdir()
    live = LiveCatalogue(store, tmp_path, fresh_for=0)
    for minimum in (60, 120):
        file.write_text(f"id: ours\n{house(minimum)}", encoding="utf-8")
        assert live.catalogue().rulebooks["ours"].rules().minimum(0) == minimum


def test_a_catalogue_that_was_handed_out_never_changes(live, publish):
    before = live.catalogue()
    publish(DocumentKind.RULEBOOK, "ours", house(60))
    publish(DocumentKind.PUZZLE, "ours", puzzle("ours"))
    assert live.catalogue().posed("ours")
    assert not before.posed("ours") and "ours" not in before.rulebooks


def test_what_was_worked_out_outlasts_a_catalogue_that_nobody_read(live, publish):
    posed = live.catalogue().posed("queens-and-fives")
    for id in ("first", "second"):
        publish(DocumentKind.PUZZLE, id, puzzle())
        assert live.catalogue().rulebooks
    assert posed and live.catalogue().posed("queens-and-fives") is posed


def test_a_broken_rulebook_is_among_the_problems(live, publish):
    publish(DocumentKind.RULEBOOK, "ours", "extends: nothing")
    assert [p.file for p in live.catalogue().problems_at_hand()] == ["the club’s rulebook ours"]


def test_puzzles_are_read_once_and_the_rulebooks_do_not_wait_for_them(live, publish, monkeypatch):
    began, may_finish, read = Event(), Event(), []

    def slowly(text, name):
        if "puzzle" in name:
            began.set()
            read.append(may_finish.wait(20))
        return read_documents(text, name)

    monkeypatch.setattr(loader, "read_documents", slowly)
    publish(DocumentKind.PUZZLE, "slow-to-read", puzzle())
    catalogue = live.catalogue()
    with ThreadPoolExecutor(3) as pool:
        found = pool.map(catalogue.posed, ["slow-to-read"] * 3)
        assert began.wait(20)
        publish(DocumentKind.RULEBOOK, "ours", house(60))
        assert "ours" in live.catalogue().rulebooks
        may_finish.set()
    assert all(found) and read == [True]


def test_a_database_that_hangs_holds_up_only_whoever_asked(store, publish, tmp_path, monkeypatch):
    asked, may_fail, waits = Event(), Event(), []

    def hang():
        asked.set()
        waits.append(may_fail.wait(20))
        raise StoreError(Trouble.UNREACHABLE)

    monkeypatch.setattr("trainer.catalogue.live._PATIENCE", 0.01)
    live = LiveCatalogue(store, tmp_path, fresh_for=3600)
    before = live.catalogue()
    publish(DocumentKind.PUZZLE, "ours", puzzle())
    monkeypatch.setattr(store, "reading", hang)
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(live.catalogue)
        assert asked.wait(20)
        assert live.catalogue() is before
        may_fail.set()
    assert first.result() is live.catalogue() is before
    assert waits == [True]


def test_a_club_keeps_its_own_under_an_id_that_was_shipped_later(live, publish, tmp_path):
    (tmp_path / "lessons").mkdir()
    lesson = "id: first-deal\ntitle: Ours\nsteps: [{do: {kind: pick, pick: wilds, cards: K 2}}]"
    (tmp_path / "lessons" / "ours.yaml").write_text(lesson)
    publish(DocumentKind.PUZZLE, "bank-it-first", puzzle())
    catalogue = live.catalogue()
    assert catalogue.lessons["first-deal"].title == "Ours"
    assert catalogue.clubs_own == {"bank-it-first"}
    assert not catalogue.problems_at_hand()
    assert "bank-it-first" not in live.ids_in_files(DocumentKind.PUZZLE)


def test_every_id_that_the_first_release_lacked_gives_way(live):
    kinds = DocumentKind.LESSON, DocumentKind.PUZZLE
    assert [len(live.ids_in_files(kind)) for kind in kinds] == [47, 235]


def test_a_shipped_file_is_looked_at_again_after_a_lull_and_a_clubs_at_once(
    store, tmp_path, monkeypatch
):
    shipped, clubs, now = tmp_path / "shipped", tmp_path / "puzzles", [100.0]
    monkeypatch.setattr(paths, "PUZZLES", shipped)
    monkeypatch.setattr("trainer.catalogue.live.time", SimpleNamespace(monotonic=lambda: now[0]))
    live = LiveCatalogue(store, tmp_path)
    live.catalogue()
    for folder in (shipped, clubs):
        folder.mkdir()
        (folder / "new.yaml").write_text(f"id: in-{folder.name}\n{puzzle()}", encoding="utf-8")

    def ids_after(seconds):
        now[0] += seconds
        return {one.id for one in live.catalogue().puzzles()}

    assert ids_after(1.5) == {"in-puzzles"}
    assert ids_after(2.5) == {"in-puzzles", "in-shipped"}
