"""Whole files of every kind, as people type and save them, against the clean file."""

import re

import pytest

from trainer.content.checks.soundness import examine
from trainer.content.lessons.reading import read_under
from trainer.content.loader import model_of
from trainer.files.problems import InputError
from trainer.formats.documents import read_documents
from trainer.formats.positions import read_position_and_play
from trainer.rulebooks import shipped
from trainer.rulebooks.loader import load_documents

CLEAN = {
    "puzzle": """id: zoe-1
title: Zoë’s hand
theme: wild-cards
rules: three-pack
leans_on: [max_wilds, wild_share]
kind: legal
position:
  score: 1500
  their_score: -250
  hand: K K 10 2 Jk 7
  theirs: [Q Q Q, 5 5 2]
play:
  lay: [K K 2]
expect: below-minimum
hint:
  - Count again
""",
    "lesson": """id: zoe-1
title: Zoë’s hand
themes: [wild-cards, opening]
steps:
  - say: You need {minimum} points
    when:
      wild_melds: not opening-canasta
      target: more than 1500
    teaches: below-minimum
    do:
      kind: find-all
      position:
        their_score: -250
        hand: K K 10 2 Jk 7
        theirs: [Q Q Q, 5 5 2]
""",
    "rulebook": """id: zoe-1
name: Zoë’s hand
extends: three-pack
options:
  wild_melds: opening-canasta
  minimums:
    0: 50
    1500: 90
  samba_bonus: 1500
sources:
  max_wilds: Our minutes
rulings:
  - text: Count again
    about: [max_wilds, below-minimum]
""",
    "position": """rules: three-pack
score: 1500
their_score: -250
hand: K K 10 2 Jk 7
theirs: [Q Q Q, 5 5 2]
play:
  lay: [K K 2]
""",
}
IDS = r"zoe-1|wild-cards|three-pack|find-all|below-minimum|opening-canasta|max_wilds|wild_share"
KEY = re.compile(r"^([ -]*)(\w+):", re.MULTILINE)
HAND = "K K 10 2 Jk 7"


def swap(old, new):
    return lambda text: text.replace(old, new)


def tabs(text):
    """With each bullet on a line of its own, so that tabs alone can say what belongs where."""
    text = re.sub(r"^( *)- (?=\w+:)", r"\1-\n\1  ", text, flags=re.MULTILINE)
    return re.sub(r"^ +", lambda m: "\t" * (len(m[0]) // 2), text, flags=re.MULTILINE)


TYPED = {
    "and": swap(HAND, "K and K and 10 and 2 and Jk and 7"),
    "commas": swap(HAND, "K, K, 10, 2, Jk, 7"),
    "semicolons": swap(HAND, "K; K; 10; 2; Jk; 7"),
    "a mixture of forms": swap(HAND, "two kings, T–deuce; * and a seven"),
    "a list of cards": swap(HAND, "[KK, 10, 2, *, 7]"),
    "groups in a line": swap("[Q Q Q, 5 5 2]", "Q-Q-Q + 5-5-2"),
    "keys in capitals": lambda text: KEY.sub(lambda m: m[0].upper(), text),
    "keys as words": lambda text: KEY.sub(lambda m: m[0].title().replace("_", " "), text),
    "ids in capitals": lambda text: re.sub(IDS, lambda m: m[0].upper(), text),
    "ids as words": lambda text: re.sub(IDS, lambda m: re.sub("[-_]", " ", m[0]).title(), text),
    "ids with dashes": lambda text: re.sub(IDS, lambda m: m[0].replace("-", "–"), text),
    "names in a line": lambda text: re.sub(r"\[([a-z_-]+), ([a-z_-]+)\]", r"\1; \2", text),
    "a full stop": lambda text: re.sub(
        r"(?m)(legal|find-all|canasta|three-pack|1500)$", r"\1.", text
    ),
    "thousands": swap("1500", "1,500"),
    "curly quotes": lambda text: re.sub(f"Zoë’s hand|{HAND}|Count again", r"“\g<0>”", text),
    "dashes": lambda text: text.replace("- ", "– ").replace("-250", "–250"),
    "no-break spaces": swap(" ", "\u00a0"),
    "tabs to indent": tabs,
    "tabs after colons": swap(": ", ":\t"),
    "CRLF": swap("\n", "\r\n"),
}
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252")


def meaning(kind, data):
    (document,) = read_documents(data, "zoe.yaml")
    if kind == "position":
        return read_position_and_play(document, shipped())
    model = document.validate(model_of(document))
    if kind == "rulebook":
        book = load_documents([document], shipped()).books[model.id]
        return book.name, book.extends, book.options, book.sources, book.rulings
    if kind == "puzzle":
        return model.model_dump(exclude={"expect"}), examine(model, shipped()).problems
    readings = (read_under(model, shipped()[book].rules()) for book in ("classic", "club"))
    steps = [
        [(step.gist, step.teaches, step.task.position) for step in r.screens] for r in readings
    ]
    return model.id, model.title, model.themes, steps


@pytest.mark.parametrize("kind", CLEAN)
@pytest.mark.parametrize("how", TYPED)
def test_a_file_as_typed_and_saved_reads_as_the_clean_one(kind, how):
    clean = meaning(kind, CLEAN[kind])
    for encoding in ENCODINGS:
        assert meaning(kind, TYPED[how](CLEAN[kind]).encode(encoding)) == clean, encoding


@pytest.mark.parametrize("kind", CLEAN)
def test_every_habit_at_once(kind):
    text = CLEAN[kind]
    for how in ("a mixture of forms", "ids as words", "keys in capitals", "thousands", "dashes"):
        text = TYPED[how](text)
    saved = text.replace(" ", "\u00a0").replace("\n", "\r\n").encode("cp1252")
    assert meaning(kind, saved) == meaning(kind, CLEAN[kind])


@pytest.mark.parametrize("kind", ["puzzle", "lesson", "rulebook"])
def test_accents_as_a_mac_may_save_them(kind):
    assert meaning(kind, CLEAN[kind].replace("ë", "e\u0308")) == meaning(kind, CLEAN[kind])


def test_the_clean_files_are_sound_and_the_condition_bites():
    assert meaning("puzzle", CLEAN["puzzle"])[1] == []
    assert [len(steps) for steps in meaning("lesson", CLEAN["lesson"])[-1]] == [1, 0]


def keyed_lines(kind):
    lines = CLEAN[kind].splitlines()
    return [(at, lines, key) for at, line in enumerate(lines) if (key := KEY.match(line))]


def refusal(kind, lines):
    with pytest.raises(InputError) as refused:
        meaning(kind, "\n".join(lines))
    return refused.value.problems


@pytest.mark.parametrize("kind", CLEAN)
def test_any_key_given_twice_is_named_with_both_lines(kind):
    for at, lines, key in keyed_lines(kind):
        if lines[at].endswith(":"):
            continue
        again = f"{' ' * len(key[1])}{key[2].upper()}: 1"
        (problem,) = refusal(kind, [*lines[: at + 1], again, *lines[at + 1 :]])
        assert (problem.file, problem.line) == ("zoe.yaml", at + 2)
        assert f"given twice, here and on line {at + 1}" in problem.message


@pytest.mark.parametrize("kind", CLEAN)
def test_any_misspelt_key_gets_did_you_mean(kind):
    for at, lines, key in keyed_lines(kind):
        if key[2].isdigit() or (kind, key[2]) == ("rulebook", "max_wilds"):
            continue
        slip = lines[at].replace(f"{key[2]}:", f"{key[2]}{key[2][-1]}:", 1)
        problems = refusal(kind, [*lines[:at], slip, *lines[at + 1 :]])
        assert any(f'Did you mean "{key[2]}"?' in problem.message for problem in problems), slip


@pytest.mark.parametrize("kind", ["puzzle", "lesson", "rulebook"])
@pytest.mark.parametrize("title", ["Hand #3", "#3 again", "*Really* hard", "Opening: the minimum"])
def test_a_title_is_never_cut_short(kind, title):
    (document,) = read_documents(CLEAN[kind].replace("Zoë’s hand", title))
    model = document.validate(model_of(document))
    assert (model.name if kind == "rulebook" else model.title) == title


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("position: {score: 1,500, hand: K, K, 2}", {"score": "1,500", "hand": "K, K, 2"}),
        ("minimums: {0: 50, 1,500: 90}", {"0": "50", "1,500": "90"}),
        ("minimums: {0: 50,500: 90}", {"0": "50", "500": "90"}),
        ("when: {target: more than 5,000}", {"target": "more than 5,000"}),
        ("choices: [1,500, 3,000]", ["1,500", "3,000"]),
        ("hint: [You need 1,500 points]", ["You need 1,500 points"]),
        ("ours: [555,777]", ["555", "777"]),
        ("position: {ours: [555,777]}", {"ours": ["555", "777"]}),
        ("choices: [{text: Yes, do, right: yes}]", [{"text": "Yes, do", "right": "yes"}]),
        ("recap:\n- Remember: be kind\n- text: So", ["Remember: be kind", {"text": "So"}]),
        (
            "choices:\n- Text: A\n  Right: yes\n- Rule #3",
            [{"Text": "A", "Right": "yes"}, "Rule #3"],
        ),
        ("sources:\n  max_wilds: Rule #3", {"max_wilds": "Rule #3"}),
        ("say: {minimum}", "{minimum}"),
    ],
)
def test_commas_colons_and_signs_in_values_are_read_as_meant(typed, meant):
    (document,) = read_documents(typed)
    assert list(document.data.values()) == [meant]


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("id: a\nchoices: [1,500]", 'line 2: "1,500" could be one number or several'),
        ("minimums:\n  1,500: 90\n  1500: 95", 'line 3: "1500" is given twice'),
        ("for_players:\n  2: {}\n  two: {}", 'line 3: "two" is given twice'),
        ("id: a\ntitle: A\nkind: play\nhand: K", 'line 4: "hand" belongs under "position:"'),
        ("id: a\nextends: club\nmax_wilds: 2", 'line 3: "max_wilds" belongs under "options:"'),
    ],
)
def test_what_is_unclear_or_out_of_place_is_named_with_its_line(typed, problem):
    (document,) = read_documents(typed)
    with pytest.raises(InputError, match=problem):
        document.validate(model_of(document))


@pytest.mark.parametrize(("expect", "sound"), [("–15", True), ("-15.", True), ("15", False)])
def test_an_expected_score_is_read_as_a_number(expect, sound):
    text = f"id: a\ntitle: A\nkind: score\nside: {{hands: K 5}}\nexpect: {expect}"
    assert (meaning("puzzle", text)[1] == []) is sound


def test_a_lessons_blanks_and_conditions_are_read_in_any_case():
    text = CLEAN["lesson"].replace("{minimum} points", "{Hand Size:Words} cards")
    text = text.replace("target: more than 1500", "Has Partner: True\n      Rulebook: CLASSIC")
    (((gist, _, _),), ()) = meaning("lesson", text)[-1]
    assert gist[1] == "You need eleven cards"
