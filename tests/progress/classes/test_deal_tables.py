from datetime import UTC, datetime

from trainer.progress.classes.deal_tables import deal_table, term_table
from trainer.store.classes.deal_entries import DealEntry
from trainer.store.classes.first_goes import FirstGo
from trainer.store.classes.pupils import Pupil

THEN = datetime(2026, 1, 1, tzinfo=UTC)


def deal(code, **scores):
    """A score is the pupil's, or theirs and the opponents'. None is a go still being played."""

    def entry(name, score):
        own, against = score if isinstance(score, tuple) else (score, 0)
        go = FirstGo(code, name, "", own is not None, THEN, own, against, 80)
        return DealEntry(Pupil(name, name, THEN), go)

    return [entry(*each) for each in scores.items()]


def term(*deals):
    table = term_table([entry for one in deals for entry in one])
    return table.deals, [(row.place, row.pupil.name, row.mark, row.played) for row in table.places]


def test_equal_scores_share_a_place():
    entries = deal("a", ann=(900, 400), bob=-50, cat=(900, 100), dot=None) + deal("b", eve=5000)
    places = [(row.place, row.entry.pupil.name) for row in deal_table(entries, "a")]
    assert places == [(1, "cat"), (1, "ann"), (3, "bob")]


def test_a_missed_week_costs_nothing_however_rich_its_cards():
    poor, rich = deal("a", ann=300, bob=200, cat=100), deal("b", bob=5000, cat=4000)
    assert term(poor, rich) == (2, [(1, "ann", 100, 1), (2, "bob", 75, 2), (3, "cat", 0, 2)])


def test_one_lucky_week_does_not_win_the_term():
    weeks = deal("a", ann=1, bob=2, eve=3), deal("b", ann=5, bob=5), deal("c", ann=9, bob=1)
    assert term(*weeks) == (3, [(1, "ann", 50, 3), (2, "bob", 33, 3), (None, "eve", 100, 1)])


def test_a_deal_that_only_one_has_finished_gives_no_marks():
    assert term(deal("a", ann=900, bob=None)) == (0, [])
