"""The tool that mines decisions. Nothing here depends on how well the Master plays."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from mining import drafts, trials
from mining.__main__ import main
from mining.drafts import Draft, moves_of
from mining.playouts import outcomes
from mining.puzzle_view import PuzzleView
from mining.redeals import Redealer
from tests.support import shipped_catalogue
from trainer import paths
from trainer.content.puzzles import PosedPuzzle
from trainer.engine.cards import Rank, full_pack
from trainer.rulebooks import shipped


@pytest.fixture(scope="module")
def mined():
    return [posed for posed in shipped_catalogue().all_posed() if posed.puzzle.estimate]


def shown_in(posed):
    return PuzzleView.in_puzzle(posed.puzzle, posed.home.rules)


def test_every_shipped_decision_is_clear_and_redeals_to_just_what_it_shows(mined):
    assert mined
    for posed in mined:
        wrong = [choice for choice in posed.puzzle.choices if not choice.right]
        assert all(one.behind >= max(trials.LEAST_MARGIN, 2 * one.error) for one in wrong)
        shown = shown_in(posed)
        deal = Redealer(shown.view)(Random(1))
        ranks = Counter(card.rank for card in full_pack(deal.table.rules.packs))
        assert Counter(card.rank for card in deal.cards) == ranks, posed.puzzle.id
        assert PuzzleView.at_table(deal.view(0)).written == shown.written, posed.puzzle.id


def test_hidden_hands_follow_their_weights():
    view = shown_in(shipped_catalogue().posed("four-canastas-to-none")).view

    def eights_next_door(weights):
        redealer = Redealer(view, {"opened, fresh": weights})
        hands = (redealer(Random(seed)).hands[1] for seed in range(30))
        return {sum(card.rank is Rank.EIGHT for card in hand) for hand in hands}

    assert 1 in eights_next_door([1, 1, 1, 1, 1])
    assert 1 not in eights_next_door([1, 0, 1, 1, 1])


def test_plays_meet_the_same_redeals():
    posed = shipped_catalogue().posed("two-cards-left-to-draw")
    play_on = moves_of(posed.puzzle)[1]
    margins = list(islice(outcomes(shown_in(posed), [play_on, play_on], "seed"), 5))
    assert all(one == other for one, other in margins)
    assert len({one for one, _ in margins}) > 1


@pytest.mark.slow
def test_a_draft_goes_through_its_trials_once_and_is_printed_as_a_puzzle(tmp_path, capsys):
    posed, log = shipped_catalogue().posed("an-ace-at-the-eleventh-hour"), tmp_path / "log"
    keys = {"verdict": "pile", "tempts": "", "gap": 500, "shown": shown_in(posed).written}
    drafts.note(log, Draft(id="classic-0-1-0", plays=[{"claim": ["A A A"]}, "draw"], **keys))
    for _ in range(2):
        main(["mine", "classic", str(log), "--deals", "0", "1"])
        assert "seal:" in capsys.readouterr().out
        assert len(log.read_text().splitlines()) == 4
    (draft,) = drafts.read(log).values()
    assert PosedPuzzle(draft.puzzle, shipped()).problems() == []


def test_a_puzzle_is_replayed_from_its_file(capsys):
    file = paths.PUZZLES / "taking-the-pile" / "an-ace-at-the-eleventh-hour.yaml"
    main(["replay", str(file), "--playouts", "4"])
    assert int(capsys.readouterr().out.split(" loses ")[1].split()[0]) > 0
