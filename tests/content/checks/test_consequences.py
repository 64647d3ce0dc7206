from trainer.content.checks.consequences import Effect, consequences
from trainer.content.puzzles import PosedPuzzle, Puzzle
from trainer.formats.documents import read_documents
from trainer.rulebooks import shipped
from trainer.rulebooks.loader import load_documents

HAND = "position: {hand: Q Q Q 5 5 5 2 9 8}"
LEGAL = f"kind: legal\n{HAND}\nplay: {{lay: [Q Q Q 2]}}"
SCORE = "kind: score\nside: {ours: [K K K K K K K]}"


def with_minimum(minimum):
    text = f"id: ours\nextends: classic\noptions: {{minimums: {{0: {minimum}}}}}"
    return load_documents(read_documents(text), shipped()).books


def outcome(body, rules, minimum):
    before, after = with_minimum(50), with_minimum(minimum)
    puzzle = read_documents(f"id: p\ntitle: P\nrules: {rules}\n{body}")[0].validate(Puzzle)
    found = consequences([PosedPuzzle(puzzle, before)], [before["ours"]], after["ours"], after)
    return [(one.effect, one.before, one.after) for one in found]


def test_a_puzzle_for_these_rules_gets_a_new_answer_and_another_is_set_aside():
    for rules, fate in (("ours", Effect.NEW_ANSWER), ("classic", Effect.SET_ASIDE)):
        ((found, before, after),) = outcome(LEGAL, rules, 60)
        assert (found, before) == (fate, "Allowed.")
        assert after.startswith("Not allowed.")
        assert "60" in after


def test_one_that_can_no_longer_be_solved_is_broken():
    ((fate, _, after),) = outcome(f"kind: play\ngoal: open\n{HAND}", "ours", 120)
    assert (fate, after) == (Effect.BROKEN, "No legal play meets the goal.")


def test_the_same_answer_under_another_minimum_puts_only_the_wording_in_doubt():
    assert outcome(LEGAL, "classic", 45) == [(Effect.SET_ASIDE, "Allowed.", "")]


def test_those_that_it_does_not_touch_are_left_out():
    assert outcome(SCORE, "ours", 60) == outcome(SCORE, "classic", 60) == []
    assert outcome(LEGAL, "ours", 50) == []
