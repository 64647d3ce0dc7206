"""What `run.py` gives pytest, and says when pip fails. The complaints are pip's own words."""

import subprocess

import pytest

import run

NO_PYARROW = "ERROR: No matching distribution found for pyarrow!=25.0.0,<27,>=12.0.0"
NO_PSYCOPG = "ERROR: Cannot install psycopg[binary]==3.2.1\nERROR: ResolutionImpossible: for help"
OFFLINE = (
    "WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError(…)'\n"
    "ERROR: No matching distribution found for alembic"
)


@pytest.mark.parametrize(
    ("system", "pip_said", "cause"),
    [
        ("win-arm64", NO_PYARROW, "the ARM edition of Python"),
        ("win-arm64", NO_PSYCOPG, "Windows installer (64-bit)"),
        ("win32", NO_PYARROW, "32-bit Python"),
        ("linux-armv7l", NO_PYARROW, "on this computer (linux-armv7l)"),
        ("win-arm64", OFFLINE, "internet connection"),
        ("win-amd64", "No matching distribution found for hatchling>=1.27", "internet connection"),
        ("win-amd64", "OSError: [Errno 28] No space left on device", "disk is full"),
        ("win-amd64", "OSError: [WinError 5] Access is denied", "lines above"),
    ],
)
def test_a_failed_install_gives_its_cause(system, pip_said, cause, tmp_path, monkeypatch, capsys):
    for program in ("python", "pip"):
        (tmp_path / program).touch()
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", tmp_path / "python")
    monkeypatch.setattr(run.sysconfig, "get_platform", lambda: system)
    failed = subprocess.CompletedProcess([], 1, stderr=pip_said)
    monkeypatch.setattr(run.subprocess, "run", lambda *_, **__: failed)
    with pytest.raises(SystemExit) as stopped:
        run.install(developing=False)
    assert cause in stopped.value.code
    assert ("connection" in stopped.value.code) is ("connection" in cause)
    assert pip_said in capsys.readouterr().err
    assert not (tmp_path / "installed").exists()


@pytest.mark.parametrize(
    ("typed", "given"),
    [
        ([], run.SIDE_BY_SIDE),
        (["tests/engine", "-x"], ["tests/engine", "-x"]),
        (["--quick"], ["-m", "not slow and not browser", *run.SIDE_BY_SIDE]),
        (["tests/engine", "--quick"], ["-m", "not slow and not browser", "tests/engine"]),
    ],
)
def test_every_test_runs_unless_the_quick_ones_are_asked_for(typed, given, monkeypatch):
    monkeypatch.setattr(run, "install", lambda developing: None)
    monkeypatch.setattr(run, "run", lambda arguments, folder: arguments)
    assert run.main(["test", *typed]) == ["-m", "pytest", *given]
