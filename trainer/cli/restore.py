"""`canasta restore`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from trainer.cli.database import database_name, with_store
from trainer.store import Store, backups


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="made by `canasta backup`")


def run(args: Namespace) -> int:
    def restore(store: Store, folder: Path) -> str:
        before = backups.restore(store, args.file.expanduser(), folder)
        kept = f"\nWhat was there before is kept in {before}" if before else ""
        return f"Restored {args.file} to {database_name(store)}{kept}"

    return with_store(args, restore)
