from datetime import UTC, date, datetime
from itertools import count

import pytest

from tests.support import shipped_catalogue
from trainer.catalogue.snapshot import Catalogue
from trainer.content.loader import StoredText
from trainer.content.puzzles import Puzzle
from trainer.content.themes import Theme
from trainer.progress.practice.daily import daily_puzzle
from trainer.progress.practice.next_puzzle import Drill, PuzzleChooser
from trainer.progress.practice.reviews import REST
from trainer.progress.practice.selections import (
    PuzzleCount,
    Selection,
    count_solved,
    counts_by_theme,
)
from trainer.rulebooks import shipped
from trainer.store.learners.attempts import Attempt

NOW = datetime(2030, 1, 1, tzinfo=UTC)
CLASSIC = shipped()["classic"].rules()
MELDS = Selection(Theme.MELDS)
QUESTION = "kind: question\nquestion: Well?\nchoices: [{text: A, right: yes}, {text: B}]"
numbers = count()


def puzzle(name, theme, level, more=""):
    text = f"id: {name}\ntitle: A title\ntheme: {theme}\nlevel: {level}\n{QUESTION}\n{more}"
    return StoredText(name, text)


def lesson(name, order, theme, core="yes"):
    text = f"id: {name}\ntitle: A title\norder: {order}\ncore: {core}\nthemes: [{theme}]"
    return StoredText(name, f"{text}\nsteps: [{{say: Hello.}}]")


CATALOGUE = Catalogue(
    [
        puzzle("meld-1", "melds", 1, "lesson: first"),
        puzzle("meld-2", "melds", 2),
        puzzle("meld-out", "melds", 1, "lesson: last"),
        puzzle("open-1", "opening", 1, "lesson: second"),
        puzzle("odds-1", "discards", 1, "lesson: aside"),
        puzzle("for-two", "melds", 1, "players: 2"),
    ],
    [
        lesson("first", 1, "melds, discards"),
        lesson("second", 2, "opening"),
        lesson("last", 3, "going-out"),
        lesson("aside", 4, "discards", core="no"),
    ],
    shipped(),
)


def tried(item, outcome="solved", at=NOW, **keys):
    name = str(next(numbers))
    return Attempt(name, item, outcome, "classic", 4, sitting=name, at=at, **keys)


def chooser(log):
    return PuzzleChooser(log, CATALOGUE, CLASSIC, NOW)


def journey(log, steps, choose=PuzzleChooser.anything):
    """What they are given as they solve one after another: ids, and the themes of drills."""
    given = []
    for _ in range(steps):
        what = choose(chooser(log)).what
        written = isinstance(what, Puzzle)
        item = f"puzzle:{what.id}" if written else f"drill:{what.theme}:{what.seed}"
        assert item not in [attempt.item for attempt in log]
        log = [*log, tried(item, theme=what.theme)]
        given.append(what.id if written else what.theme)
    return given


def test_without_lessons_every_puzzle_comes_the_gentle_and_early_first():
    *written, fresh = journey([], 6)
    assert written[:2] == ["meld-1", "open-1"]
    assert set(written[2:]) == {"meld-out", "odds-1", "meld-2"}
    assert isinstance(fresh, Theme)


def test_a_learner_on_the_core_path_meets_only_what_they_have_been_taught():
    assert journey([tried("lesson:first")], 4) == ["meld-1", "meld-2", "melds", "melds"]


def test_lessons_that_were_skipped_count_as_known_and_drills_change_theme():
    given = journey([tried("lesson:second")], 6)
    assert given == ["meld-1", "open-1", "meld-2", "opening", "melds", "opening"]


def test_after_the_core_the_rest_follow_what_was_taught():
    given = journey([tried("lesson:last")], 5)
    assert given == ["meld-1", "open-1", "meld-2", "meld-out", "odds-1"]


def test_a_mistake_comes_first_but_not_straight_after_its_answer():
    just_now, earlier = tried("puzzle:meld-1", "shown"), tried("puzzle:meld-1", "shown", NOW - REST)
    assert chooser([just_now]).anything([just_now]).query == {"id": "open-1"}
    query = chooser([earlier]).anything([earlier]).query
    assert query == {"review": "yes", "item": earlier.id, "mixed": "yes"}


def test_a_mistake_takes_one_turn_in_four_and_a_drills_turn():
    mistake = tried("puzzle:meld-1", "shown", NOW - 2 * REST)
    log = [mistake, tried("drill:melds:1", review=True)]
    given = []
    for number in range(4):
        given.append(type(chooser(log).anything([mistake]).what))
        log.append(tried(f"drill:opening:{number}"))
    assert given == [Puzzle, Puzzle, Puzzle, Attempt]
    all_solved = [tried(f"puzzle:{one.id}", at=NOW - REST) for one in CATALOGUE.puzzles()]
    all_solved.append(log[1])
    assert chooser(all_solved).anything([mistake]).what == mistake


def test_a_puzzle_that_was_left_half_done_is_taken_up():
    assert chooser([tried("puzzle:meld-2", "progress")]).within(MELDS).what.id == "meld-2"


def test_a_missed_puzzle_waits_until_there_are_no_new_ones():
    given = journey([tried("puzzle:meld-1", "illegal")], 2, lambda chooser: chooser.within(MELDS))
    assert given == ["meld-out", "meld-2"]
    log = [tried("puzzle:meld-1", "illegal"), *(tried(f"puzzle:{name}") for name in given)]
    assert chooser(log).within(MELDS).what.id == "meld-1"


def rated(name, rating, theme="melds"):
    return puzzle(name, theme, 1 + (rating >= 1000) + (rating >= 1400), f"rating: {rating}")


def test_next_follows_the_learner_up_and_down():
    steps = Catalogue([rated(f"r{n}", n) for n in range(400, 2400, 50)], [], shipped())

    def after_five(outcome):
        log = [tried(f"puzzle:r{n}", outcome) for n in range(1000, 1250, 50)]
        return PuzzleChooser(log, steps, CLASSIC, NOW).anything().what.rating

    assert after_five("short") < 700 and after_five("solved") >= 1250


def test_of_equals_next_takes_another_theme():
    bank = Catalogue([rated("a", 900), rated("b", 900), rated("c", 900, "threes")], [], shipped())
    assert PuzzleChooser([tried("puzzle:a")], bank, CLASSIC, NOW).anything().what.id == "c"


def test_where_only_hard_puzzles_are_left_drills_come_between_them():
    many = QUESTION.replace("{text: B}", "{text: B}, {text: C}, {text: D}")
    hard = [StoredText(n, f"id: {n}\ntitle: A title\nlevel: 3\n{many}") for n in "ab"]
    bank, log = Catalogue(hard, [], shipped()), [tried("puzzle:a", "shown")]
    assert isinstance(PuzzleChooser(log, bank, CLASSIC, NOW).anything().what, Drill)
    log.append(tried("drill:melds:1"))
    assert PuzzleChooser(log, bank, CLASSIC, NOW).anything().what.id == "b"


def test_a_theme_carries_on_into_its_other_levels_and_then_into_drills():
    middling = Selection(Theme.MELDS, 2)
    given = journey([], 5, lambda chooser: chooser.within(middling))
    assert given == ["meld-2", "meld-1", "meld-out", "melds", "melds"]


def test_a_theme_goes_on_to_another_puzzle_than_the_last():
    def after(name):
        return chooser([]).within(MELDS, CATALOGUE.posed(name).puzzle).query

    assert after("meld-1") == {"id": "meld-out", "theme": "melds"}
    assert after("meld-2") == {"id": "meld-1", "theme": "melds"}


def test_a_selection_with_no_drills_comes_to_an_end():
    assert chooser([tried("puzzle:meld-2")]).within(Selection(level=2)) is None
    assert chooser([]).within(Selection(Theme.SEQUENCES)) is None


def test_a_drill_stays_the_same_until_something_is_tried():
    log = [tried("puzzle:meld-1")]
    drill = chooser(log).drill_on(Theme.THREES)
    assert isinstance(drill, Drill)
    link = {"theme": "threes", "seed": str(drill.seed)}
    assert chooser(log).within(Selection(Theme.THREES)).query == link


def test_a_selection_is_read_from_a_link_and_nonsense_is_passed_over():
    chosen = Selection(Theme.MELDS, 2, club=True)
    assert Selection.read(chosen.query) == chosen
    assert not Selection.read({"theme": "bridge", "level": "9", "club": ""})


def test_themes_are_tallied_where_they_bear_on_the_rules():
    done = {"puzzle:meld-1", "puzzle:for-two", "puzzle:gone", "drill:melds:7", "drill:threes:7"}
    counts = counts_by_theme(done, CATALOGUE, CLASSIC)
    assert (
        counts[Theme.MELDS]
        == count_solved(MELDS, done, CATALOGUE, CLASSIC)
        == PuzzleCount(1, 3, fresh=1)
    )
    assert Theme.SEQUENCES not in counts
    assert Theme.SEQUENCES in counts_by_theme(done, CATALOGUE, shipped()["samba"].rules())


@pytest.mark.slow
def test_among_many_puzzles_only_those_that_are_wanted_are_posed():
    many = [puzzle(f"p{n}", "melds", 1) for n in range(450)]
    catalogue = Catalogue(many, [], shipped())
    assert counts_by_theme({"puzzle:p0"}, catalogue, CLASSIC)[Theme.MELDS] == PuzzleCount(1, None)
    assert PuzzleChooser([], catalogue, CLASSIC, NOW).anything().query == {"id": "p0"}
    assert not catalogue.soon_counted(CLASSIC)


def test_the_clubs_own_puzzles_are_those_that_do_not_ship():
    assert Selection(club=True).puzzles(shipped_catalogue()) == []
    assert len(Selection(club=True).puzzles(CATALOGUE)) == 6


def test_the_days_puzzle_is_done_once_its_answer_is_reached():
    day = date(2030, 1, 1)

    def done(*log):
        return daily_puzzle(log, CLASSIC, day).done

    assert not done(tried("day:2030-01-01", "illegal"), tried("day:2029-12-31"))
    assert done(tried("day:2030-01-01")) and done(tried("day:2030-01-01", "shown"))
