"""Installs Canasta Trainer into .venv if need be, and starts it.

python run.py [ARGUMENTS]       the app, or any `canasta` command
python run.py test [ARGUMENTS]  the tests; the arguments go to pytest
python run.py install           only installs, with the developers' tools
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

OLDEST_PYTHON = (3, 11)
SIDE_BY_SIDE = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", "--durations=15"]
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(developing: bool) -> None:
    """Does nothing when pyproject.toml is as it was at the last install."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / ("installed-dev" if developing else "installed")
    if PYTHON.exists() and stamp.exists() and stamp.read_text(encoding="ascii") == wanted:
        return
    print("Installing Canasta Trainer. The first time, this takes a minute or two.", flush=True)
    if not (PYTHON.exists() and any(PYTHON.parent.glob("pip*"))):
        try:
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError):
            sys.exit(f"Could not make {VENV}. On Debian or Ubuntu, install python3-venv first.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", ".[dev]" if developing else "."], cwd=ROOT):
        sys.exit("The install failed. Check the internet connection, and try again.")
    for done in (stamp, VENV / "installed"):
        done.write_text(wanted, encoding="ascii")


def run(arguments: list, folder: Path) -> int:
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.chdir(folder)
        os.execv(PYTHON, command)
    try:
        return subprocess.call(command, cwd=folder)
    except KeyboardInterrupt:
        return 0


def main(arguments: list) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Canasta Trainer needs Python {}.{} or later.".format(*OLDEST_PYTHON))
    install(developing=arguments[:1] in (["test"], ["install"]))
    if arguments[:1] == ["install"]:
        return 0
    if arguments[:1] == ["test"]:
        return run(["-m", "pytest", *(arguments[1:] or SIDE_BY_SIDE)], ROOT)
    canasta = "import sys; from trainer.cli import main; sys.exit(main())"
    return run(["-c", canasta, *arguments], Path.cwd())


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
