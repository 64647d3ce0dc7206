from trainer.paths import APP

ROOT = APP.parent


def test_every_file_of_the_runtime_has_a_test_named_for_it():
    files = (path for path in (ROOT / "trainer/ui/runtime").rglob("*.*") if path.suffix != ".pyc")
    wanted = {f"test_{path.stem.strip('_')}.py" for path in files if path.stem != "__init__"}
    there = {path.name for path in ROOT.glob("tests/*/runtime/**/*.py")}
    assert not wanted - there
