"""Installs Canasta Trainer into .venv if need be, and starts it.

python run.py [ARGUMENTS]       the app, or any `canasta` command
python run.py test [ARGUMENTS]  the tests; the arguments go to pytest
python run.py test --quick      only those that are neither slow nor in a browser
python run.py install           only installs, with the developers' tools
"""

import hashlib
import os
import platform
import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

OLDEST_PYTHON = (3, 11)
SIDE_BY_SIDE = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", "--durations=15"]
QUICK = ["-m", "not slow and not browser"]
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# What pip says. Hatchling is fetched first and runs anywhere, so only the connection can lose it.
DISK_FULL = r"No space left|not enough space"
NO_CONNECTION = r"connection broken|timed out|SSLError|ProxyError|distribution found for hatchling"
NO_WHEEL = r"No matching distribution|ResolutionImpossible|Failed (building wheel|to build)"
WINDOWS_PYTHONS = {"win-arm64": "the ARM edition of Python", "win32": "32-bit Python"}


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
    # Without these, pip would set about compiling what has no wheel for this computer.
    pip += ["--prefer-binary", "--only-binary=pyarrow"]
    pip += ["--editable", ".[dev]" if developing else "."]
    result = subprocess.run(pip, cwd=ROOT, stderr=subprocess.PIPE, errors="replace", check=False)
    sys.stderr.write(result.stderr)
    if result.returncode:
        sys.exit(f"\nThe install failed. {why_not_installed(result.stderr)}")
    for done in (stamp, VENV / "installed"):
        done.write_text(wanted, encoding="ascii")


def why_not_installed(pip_said: str) -> str:
    if re.search(DISK_FULL, pip_said):
        return "The disk is full. Free some space, and try again."
    if re.search(NO_CONNECTION, pip_said):
        return "Check the internet connection, and try again."
    if not re.search(NO_WHEEL, pip_said):
        return "The lines above say why."
    afresh = f"Then delete the folder {VENV}, and try again with that Python."
    system = sysconfig.get_platform()
    if system in WINDOWS_PYTHONS:
        return (
            f"Some of what Canasta Trainer needs isn't made for {WINDOWS_PYTHONS[system]}.\n"
            'From python.org, get the "Windows installer (64-bit)", which also runs on an ARM '
            f"computer with Windows 11. {afresh}"
        )
    return (
        f"Some of what Canasta Trainer needs isn't made for Python {platform.python_version()} on "
        f"this computer ({system}).\nIf that Python is very new, install the one before. {afresh}"
    )


def run(arguments: list, folder: Path) -> int:
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.chdir(folder)
        os.execv(PYTHON, command)
    try:
        return subprocess.call(command, cwd=folder)
    except KeyboardInterrupt:
        return 0


def for_pytest(arguments: list) -> list:
    others = [argument for argument in arguments if argument != "--quick"]
    return (QUICK if "--quick" in arguments else []) + (others or SIDE_BY_SIDE)


def main(arguments: list) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Canasta Trainer needs Python {}.{} or later.".format(*OLDEST_PYTHON))
    install(developing=arguments[:1] in (["test"], ["install"]))
    if arguments[:1] == ["install"]:
        return 0
    if arguments[:1] == ["test"]:
        return run(["-m", "pytest", *for_pytest(arguments[1:])], ROOT)
    canasta = "import sys; from trainer.cli import main; sys.exit(main())"
    return run(["-c", canasta, *arguments], Path.cwd())


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
