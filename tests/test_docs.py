"""The manual's links lead somewhere, and its Python examples are true."""

import doctest
import re
from pathlib import Path

import pytest

from trainer.engine.faults import Rule

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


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


def test_every_fault_is_listed():
    assert [rule for rule in Rule if f"| `{rule}` |" not in read(ROOT / "docs/commands.md")] == []


# The card table's examples are pieces of a page, and of a browser test.
@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if "```python" in read(page) and page.name != "card-table.md"],
    ids=lambda page: page.name,
)
def test_the_scripts_run(page):
    for script in re.findall(r"```python\n(.*?)```", read(page), re.DOTALL):
        names = {}
        exec(script, names)
        assert len(names) > 1


def test_the_python_examples():
    result = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8")
    assert result.attempted > 20 and not result.failed
