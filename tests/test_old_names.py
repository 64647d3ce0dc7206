"""Every module, name and argument that a release offered still works."""

import inspect
import subprocess
import sys
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import pytest

from trainer.engine.game import Game, GameStage, Turn
from trainer.files.problems import InputError
from trainer.old_names.table import MOVED, RENAMED
from trainer.rulebooks import shipped

FIXTURES = Path(__file__).with_name("fixtures")
OFFERED = [
    line
    for release in FIXTURES.glob("api-[0-9]*.txt")
    for line in release.read_text(encoding="utf-8").splitlines()
]


def is_field(owner, name):
    return any(name in getattr(kind, "__annotations__", ()) for kind in owner.__mro__)


def takes(function, arguments):
    """Whether it takes the arguments in their old order, and by their old names."""
    home = RENAMED.get(function.__module__.removeprefix("trainer."), {})
    today = [home.get(f"{function.__qualname__}({name})", name) for name in arguments]
    signature = inspect.signature(function)
    names = [name for name in signature.parameters if name not in ("self", "cls")]
    in_order = today[: today.index("*")] if "*" in today else today
    needed = (
        name
        for name in names
        if (one := signature.parameters[name]).default is one.empty
        and one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)
    )
    return names[: len(in_order)] == in_order and {*needed} <= {*today} <= {*names, "*"}


def works(line):
    module, _, rest = line.partition(":")
    path, called, arguments = rest.removesuffix(")").partition("(")
    found = import_module(f"trainer.{module}".rstrip("."))
    for name in filter(None, path.split(".")):
        if inspect.isclass(found) and is_field(found, name):
            return True
        if not hasattr(found, name):
            return False
        found = getattr(found, name)
    if not called or not callable(found):
        return True
    return takes(found, arguments.split(", ") if arguments else [])


def test_all_that_was_offered_is_there():
    assert len(OFFERED) > 2_000
    assert [line for line in OFFERED if not works(line)] == []


@pytest.mark.parametrize("old", MOVED)
def test_an_old_path_is_the_very_same_module(old):
    assert import_module(f"trainer.{old}") is import_module(f"trainer.{MOVED[old]}")


def test_an_old_attribute_and_an_old_argument():
    from trainer.engine.game import Phase

    assert Game.start(shipped()["classic"].rules(), 1).deal.phase is Phase.DRAW is GameStage.DRAW
    assert replace(Turn(0), step=Phase.MELD) == Turn(0, step=Phase.MELD) == Turn(0, GameStage.MELD)


def test_a_function_that_the_app_no_longer_uses():
    from trainer.notation.links import read_query, write_query

    position, play = read_query("http://club/referee?hand=K-K-K-2&amp;lay=K-K-K#top", shipped())
    assert (len(position.hand), len(play.lay[0].cards)) == (4, 3)
    assert read_query(write_query(position, play), shipped()) == (position, play)
    with pytest.raises(InputError, match="twice"):
        read_query("hand=K&hand=Q", shipped())


def test_a_name_that_never_was_is_still_an_error():
    with pytest.raises(ImportError):
        from trainer.engine.melds import no_such_name  # noqa: F401
    with pytest.raises(ImportError):
        import_module("trainer.engine.no_such_module")


def test_a_moved_module_still_runs_as_a_command(tmp_path):
    subprocess.run([sys.executable, "-m", "trainer.content.schemas", tmp_path], check=True)
    assert (tmp_path / "puzzle.schema.json").exists()
