"""`canasta backup`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from trainer.cli.database import database_name, with_store
from trainer.store import Store, backups


def arguments(parser: ArgumentParser) -> None:
    what = "a new file, or a folder for one with the date in its name (default: this folder)"
    parser.add_argument("file", metavar="PATH", type=Path, nargs="?", default=Path(), help=what)


def run(args: Namespace) -> int:
    def back_up(store: Store, folder: Path) -> str:
        file: Path = args.file.expanduser()
        if file.is_dir():
            file /= backups.stamped("backup")
        backups.back_up(store, file)
        own = [folder / name for name in ("puzzles", "lessons", "rulebooks")]
        apart = [f"The folder {path} is not in it: copy that too." for path in own if path.is_dir()]
        return "\n".join([f"Backed up {database_name(store)} to {file}", *apart])

    return with_store(args, back_up)
