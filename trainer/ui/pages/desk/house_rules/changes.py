"""What differs from the rulebook that house rules start from, in words."""

from trainer.rulebooks.house import Clause, House
from trainer.ui.pages.desk.house_rules.questions import QUESTION_OF
from trainer.ui.pages.desk.house_rules.special_hands import hands_at
from trainer.ui.widgets import text, words
from trainer.wording.cards import figure
from trainer.wording.options import WORDING, answer


def list_changes(house: House) -> None:
    words.keep(house.own_rules)
    if changes := changes_in(house):
        text.bullets(changes)
    else:
        text.paragraph(f"Nothing differs from {house.base.name}.")


def changes_in(house: House) -> list[str]:
    said = (line for clause in house.differences() for line in _change(house, clause))
    return [*dict.fromkeys(said), *(f"Your own rule: {rule}" for rule in house.own_rules)]


def as_it_stands(house: House, clause: Clause) -> str:
    table = f", with {clause.players} players" if clause.players else ""
    now = answer(house.book.rules(clause.players), clause.option)
    return f"{WORDING[clause.option].title}{table}: {now}"


def _change(house: House, clause: Clause) -> list[str]:
    rules, question = house.book.rules(clause.players), QUESTION_OF[clause.option]
    usual = rules.changed(**{o: house.usual(clause._replace(option=o)) for o in question.options})
    table = f", with {clause.players} players" if clause.players else ""
    if question.answers:
        now, was = question.answer_at(rules), question.answer_at(usual)
        if now != was:
            return [f"{question.title}{table}: {now} (was: {was})"]
    if clause.option == "special_hand_list":
        ours, theirs = ({hand.name: hand for hand in hands_at(r)} for r in (rules, usual))
        lines = [
            f"{name}{table}: {'changed' if name in theirs else 'added'}, for {figure(hand.award)}"
            for name, hand in ours.items()
            if hand != theirs.get(name)
        ]
        if lines := lines + [f"{name}{table}: removed" for name in theirs if name not in ours]:
            return lines
    return [f"{as_it_stands(house, clause)} (was: {answer(usual, clause.option)})"]
