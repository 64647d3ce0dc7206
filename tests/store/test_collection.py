import pytest

from trainer import paths
from trainer.catalogue.background import Ahead
from trainer.catalogue.live import LiveCatalogue
from trainer.store import StoreError, Trouble, club
from trainer.store.club import DocumentChange, DocumentKind


@pytest.fixture
def place(tmp_path):
    return tmp_path / "canasta.sqlite3"


@pytest.fixture
def collection(store, tmp_path):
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


def test_only_what_changed_is_set_again(collection, publish):
    publish(DocumentKind.RULEBOOK, "ours", house(50))
    publish(DocumentKind.RULEBOOK, "theirs", "extends: ours")
    publish(DocumentKind.RULEBOOK, "apart", house(90))
    for rules in ("classic", "theirs", "apart"):
        publish(DocumentKind.PUZZLE, f"for-{rules}", puzzle(rules))
    before, books = collection.catalogue(), collection.shelf().books
    course = before.course(books["apart"].rules())
    publish(DocumentKind.RULEBOOK, "ours", house(15), 1)
    after = collection.catalogue()
    assert [id for id, book in collection.shelf().books.items() if book is not books[id]] == [
        "ours",
        "theirs",
    ]
    ids = ["for-classic", "for-theirs", "for-apart"]
    assert [id for id in ids if after.setting(id) is not before.setting(id)] == ["for-theirs"]
    assert after.setting("for-theirs").home.rules.minimum(0) == 15
    assert after.course(books["apart"].rules()) is course
    assert collection.catalogue() is after


def test_another_process_notices(store, open_store, publish, key, tmp_path):
    other = LiveCatalogue(open_store(store.place), tmp_path, fresh_for=0)
    assert other.default_rulebook() == ""
    publish(DocumentKind.RULEBOOK, "ours", house(60))
    club.choose_default(store, key, "ours")
    assert other.default_rulebook() == "ours"
    club.delete(store, key, DocumentKind.RULEBOOK, "ours")
    assert other.default_rulebook() == ""


def test_a_broken_document_or_a_taken_id_stops_no_other(collection, publish):
    taken = min(collection.ids_in_files(DocumentKind.PUZZLE))
    for id, text in (("broken", "title: ["), (taken, puzzle()), ("sound", puzzle())):
        publish(DocumentKind.PUZZLE, id, text)
    catalogue = collection.catalogue()
    assert catalogue.setting("sound")
    assert catalogue.setting(taken).puzzle.problem("").file.startswith(str(paths.PUZZLES))
    files = {problem.file for problem in catalogue.problems()}
    assert files == {"the club’s puzzle broken", f"the club’s puzzle {taken}"}


def test_without_the_database_what_was_read_stands(store, publish, tmp_path, monkeypatch):
    def down(*_):
        raise StoreError(Trouble.UNREACHABLE)

    publish(DocumentKind.PUZZLE, "ours", puzzle())
    running = LiveCatalogue(store, tmp_path, fresh_for=0)
    assert running.catalogue().setting("ours")
    with monkeypatch.context() as outage:
        outage.setattr(store, "reading", down)
        started = LiveCatalogue(store, tmp_path, fresh_for=0)
        assert running.catalogue().setting("ours")
        assert started.catalogue().lessons
        assert not started.catalogue().setting("ours")
    assert started.catalogue().setting("ours")


def test_puzzles_are_set_ahead_for_expected_rules_and_again_after_a_change(
    store, publish, tmp_path
):
    ahead = Ahead()
    collection = LiveCatalogue(store, tmp_path, fresh_for=0, ahead=ahead)
    for players, name in ((4, "first"), (2, "second"), (2, "third")):
        publish(DocumentKind.PUZZLE, name, puzzle())
        rules = collection.shelf().books["classic"].rules(players)
        assert not collection.catalogue().setting(name).is_set(rules) or players == 4
        collection.expect(rules)
        ahead.wait()
        assert all(setting.is_set(rules) for setting in collection.catalogue().settings())


def test_the_first_visitor_sees_a_file_dropped_since_the_start(store, tmp_path):
    collection = LiveCatalogue(store, tmp_path, fresh_for=3600)
    collection.expect_the_club()
    (tmp_path / "puzzles").mkdir()
    (tmp_path / "puzzles" / "late.yaml").write_text(f"id: late\n{puzzle()}", encoding="utf-8")
    assert collection.catalogue().setting("late")
