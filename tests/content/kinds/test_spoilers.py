from trainer.content.exercise import Exercise
from trainer.content.kinds import task_for
from trainer.content.kinds.spoilers import spoilers
from trainer.rulebooks import shipped

CLASSIC = shipped()["classic"].rules()


def withheld(**exercise):
    return spoilers(task_for(Exercise.model_validate(exercise), CLASSIC))


def asking(question, right, wrong, **more):
    choices = [{"text": right, "right": "yes"}, {"text": wrong}]
    return withheld(kind="question", question=question, choices=choices, **more)


def test_a_meaning_that_holds_the_answer_is_withheld_and_no_other():
    names = asking("What does a natural canasta in a meld earn?", "500", "300")
    assert "Natural canasta" in names
    assert "Meld" not in names
    assert "Canasta" in asking("How many cards make a canasta?", "7", "6")
    assert "Stock" in asking("What is the stock?", "The face-down cards", "The discards")


def test_a_rule_asked_as_yes_or_no_is_withheld_unless_there_is_a_position_to_read():
    question = "May you take a blocked pile?", "No", "Yes"
    assert "Blocked pile" in asking(*question)
    assert not asking(*question, position={"hand": "K K 5", "pile": "9 2"})


def test_the_cards_to_pick_are_not_named():
    assert "Wild card" in withheld(kind="pick", cards="2 K Jk", answer="2 Jk", question="Wilds?")
