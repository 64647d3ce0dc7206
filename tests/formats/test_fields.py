from typing import Annotated, Literal

import pytest
from pydantic import Field

from trainer.files import limits
from trainer.files.problems import InputError
from trainer.files.scalars import read_number, read_slug, read_yes_no
from trainer.files.yaml_writer import write_document
from trainer.formats.documents import read_documents
from trainer.formats.fields import (
    CardField,
    CardsField,
    FileModel,
    GroupsField,
    MeldsField,
    Number,
    Slug,
    Text,
    YesNo,
)


class Step(FileModel):
    say: Text
    lay: GroupsField = ()


class Lesson(FileModel):
    title: Text
    id: Slug = "one"
    goal: Literal["go-out", "most-points"] = "go-out"
    level: Annotated[Number, Field(ge=1, le=3)] = 1
    max_wilds: Number | None = 3
    is_new: YesNo = False
    hand: CardsField = ()
    ours: MeldsField = ()
    discard: CardField | None = None
    steps: tuple[Step, ...] = ()


def lesson(text):
    return read_documents(text, "f")[0].validate(Lesson)


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        *[(typed, 1500) for typed in ("1500", "1,500", "1 500", "1\u202f500", "+1500", "1500.0")],
        *[(typed, -50) for typed in ("-50", "−50", "–50", "- 50", -50)],
        ("010", 10),
        ("Four", 4),
    ],
)
def test_numbers_as_people_type_them(typed, number):
    assert read_number(typed) == number


@pytest.mark.parametrize(
    "typed", ["1,50", "1.5", "many", "", "0,500", True, None, "9" * 5000, "5²"]
)
def test_what_is_not_a_whole_number_is_refused(typed):
    with pytest.raises(InputError, match="number"):
        read_number(typed)


def test_a_dot_in_a_number_is_not_guessed_at():
    with pytest.raises(InputError, match="could be 1500, or a number with a decimal point"):
        read_number("1.500")


def test_yes_and_no():
    assert [read_yes_no(word) for word in ("Yes", "TRUE", "no", "N")] == [True, True, False, False]
    with pytest.raises(InputError, match='not "maybe"'):
        read_yes_no("maybe")


def test_an_id_is_read_in_any_case_and_is_never_a_path():
    assert {read_slug(typed) for typed in ("Three Pack", "THREE_PACK.", "three–pack")} == {
        "three-pack"
    }
    with pytest.raises(InputError):
        read_slug("../club")


def test_keys_and_choices_match_however_they_are_typed():
    typed = lesson("TITLE: A\nGoal: Most Points\nmax-wilds: 2\nIs New: yes")
    assert typed == lesson("title: A\ngoal: most-points\nmax_wilds: 2\nis_new: true")


def test_an_empty_key_is_left_out_unless_it_may_be_none():
    read = lesson("title: A\nlevel:\nmax_wilds:\nours:")
    assert (read.level, read.max_wilds, read.ours) == (1, None, ())


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("titel: A", 'line 1: "titel" is not a key that is known here. Did you mean "title"?'),
        ("level: 1", 'line 1: "title" is missing or empty, and it is needed.'),
        ("title: A\ngoal: goout!", 'line 2: goal: "goout!" is not a choice here. Did you mean'),
        ("title: A\ngoal: win", "Choose from go-out or most-points."),
        ("title: A\nLevel: 4", "line 2: Level: This must be at most 3"),
        ("title: A\nsteps:\n- say: B\n- say: C\n  lya: K", 'line 5: "lya" is not a key'),
        ("title: A\nsteps:\n- say: B\n- lay: K", 'line 4: "say" is missing'),
        ("title: A\nsteps: B", "line 2: steps: A list is needed"),
        ("title:\n  Note: this", "line 1: title: Text is needed here. If it has a colon"),
        ("title: " + "a" * (limits.TEXT + 1), "too long"),
        ("- title: A", "line 1: Keys with values are needed"),
    ],
    ids=lambda value: value[:30],
)
def test_each_mistake_is_one_plain_problem_with_its_line(text, problem):
    with pytest.raises(InputError) as refusal:
        lesson(text)
    [found] = refusal.value.problems
    assert problem in str(found)
    assert found.file == "f"


def test_a_flood_of_problems_is_counted():
    with pytest.raises(InputError) as refusal:
        lesson("title: A\n" + "".join(f"key{n}: 1\n" for n in range(100)))
    assert len(refusal.value.problems) == limits.PROBLEMS + 1
    assert "(80)" in refusal.value.problems[-1].message


def test_a_nested_model_knows_its_lines():
    step = lesson("title: A\nsteps:\n- say: B\n  lay: K").steps[0]
    assert str(step.problem("No.", "lay")) == "f, line 4: No."


def test_a_model_is_written_back_in_the_public_form():
    read = lesson("title: A\nhand: KK\nours: QQ*\ndiscard: ten\nsteps: [{say: B, lay: 2 on Q}]")
    dumped = read.model_dump(mode="json", exclude_defaults=True)
    assert dumped == {
        "title": "A",
        "hand": "K K",
        "ours": ["Q Q Jk"],
        "discard": "10",
        "steps": [{"say": "B", "lay": ["2 on Q"]}],
    }
    assert lesson(write_document(dumped)) == read == Lesson(**dict(read))


def test_the_schema_describes_the_written_form():
    keys = Lesson.model_json_schema()["properties"]
    assert keys["hand"]["examples"] == ["K K 10 2 Jk"]
    assert (keys["level"]["minimum"], keys["level"]["maximum"]) == (1, 3)
