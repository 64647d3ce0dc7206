"""docs/rulebooks.md is held true. Run this file as a module to print its table of options."""

import re
from pathlib import Path

from trainer.engine.options import Options
from trainer.formats.documents import read_documents
from trainer.rulebooks import shipped
from trainer.rulebooks.loader import load_documents
from trainer.wording.options import WORDING, Topic, options_of

PAGE = Path(__file__).parents[2] / "docs" / "rulebooks.md"


def written(value):
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value is None or value == ():
        return "none"
    return str(value)


def values(option):
    schema = Options.model_json_schema()["properties"][option]
    figure, *none = schema.get("anyOf", [schema])
    if "enum" in figure:
        return "<br>".join(f"`{v}`: {WORDING[option].choices[v].label}" for v in figure["enum"])
    if figure["type"] == "integer":
        return f"{figure['minimum']} to {figure['maximum']:,}" + (", or `none`" if none else "")
    if option == "special_hand_list":
        return "a list of hands"
    kinds = {"boolean": "`yes`, `no`", "array": "a list, as `[4, 3]`", "object": "pairs of figures"}
    return kinds[figure["type"]]


def option_tables():
    for topic in Topic:
        yield f"### {topic}\n\n| Option | Question | Values | Classic |\n|---|---|---|---|"
        for option in options_of(topic):
            classic = written(getattr(shipped()["classic"].rules(), option))
            yield f"| `{option}` | {WORDING[option].question} | {values(option)} | `{classic}` |"
        yield ""


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)


def test_the_table_of_options_is_up_to_date():
    assert "\n".join(option_tables()) in PAGE.read_text(encoding="utf-8")


def test_each_rulebook_is_listed_with_its_players_and_source():
    for book in shipped().values():
        players = ", ".join(map(str, book.players))
        row = f"| `{book.id}` | {book.name} | {players} | {book.source} |"
        assert row in PAGE.read_text(encoding="utf-8")


def test_the_house_rulebooks_load_and_the_bad_one_gets_the_message_shown():
    (bad,) = (block for block in blocks("yaml") if "id: friday" in block)
    good = [block for block in blocks("yaml") if block != bad]
    shelf = load_documents(read_documents("---\n".join(good)), shipped())
    assert not shelf.problems
    assert shelf.books["tuesday"].rules().going_out_bonus == 200
    assert shelf.books["jaques-short"].rules(2).hand_size == 13
    (problem,) = load_documents(read_documents(bad, "friday.yaml"), shipped()).problems
    assert blocks("text") == [f"{problem}\n"]


if __name__ == "__main__":
    print("\n".join(option_tables()))
