"""The manual's links lead somewhere, and its Python examples are true."""

import doctest
import re
from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from trainer.engine.faults import Rule

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SOURCES = "app.py run.py trainer tests benchmarks lessons puzzles schemas .streamlit"


def read(page):
    return page.read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", read(page)):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        assert not anchor or anchor in anchors(linked), f"{target}#{anchor}"


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in read(PAGES[0])] == []


def test_the_manual_has_at_most_14_pages():
    assert len(list((ROOT / "docs").rglob("*.md"))) <= 14


def test_every_page_that_the_source_mentions_exists():
    mentions = {
        (page.decode(), str(file.relative_to(ROOT)))
        for source in SOURCES.split()
        for file in [ROOT / source, *(ROOT / source).rglob("*")]
        if file.is_file() and "__pycache__" not in file.parts
        for page in re.findall(rb"docs/[\w-]+\.md", file.read_bytes())
    }
    assert mentions
    assert [(page, file) for page, file in sorted(mentions) if not (ROOT / page).exists()] == []


def test_every_fault_is_listed():
    assert [rule for rule in Rule if f"| `{rule}` |" not in read(ROOT / "docs/commands.md")] == []


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```python" in read(page)], ids=lambda page: page.name
)
def test_the_scripts_run(page):
    for script in re.findall(r"```python\n(.*?)```", read(page), re.DOTALL):
        names = {}
        exec(script, names)
        assert len(names) > 1


def test_the_example_page_draws_a_card_table():
    manual = read(ROOT / "docs/contributing.md")
    (script,) = re.findall(r"## Adding a page.*?```python\n(.*?)```", manual, re.DOTALL)
    app = AppTest.from_string(f"{script}\npage()", default_timeout=30).run()
    assert not app.exception
    assert app.get("bidi_component")


def test_the_python_examples():
    result = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8")
    assert result.attempted > 20 and not result.failed
