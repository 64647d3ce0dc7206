"""Shared helpers live in tests/support, or in a plainly named module beside their tests."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def forbidden_imports(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = [getattr(node, "module", None) or "", *(alias.name for alias in node.names)]
            if any(re.search(r"(^|\.)(test_\w+|conftest)(\.|$)", name) for name in names):
                yield ast.unparse(node)


def test_nothing_imports_a_test_module_or_a_conftest():
    found = [
        f"{path.relative_to(ROOT)}: {line}"
        for folder in ("tests", "benchmarks")
        for path in sorted((ROOT / folder).rglob("*.py"))
        for line in forbidden_imports(path.read_bytes())
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    "line",
    [
        "import tests.ui.test_shell",
        "from tests.ui import test_shell as shell",
        "from tests.store.conftest import missing",
        "from .test_shell import page",
        "from . import conftest",
    ],
)
def test_each_way_to_import_one_is_noticed(line):
    assert list(forbidden_imports(f"import tests.support\ndef later():\n    {line}")) == [line]
