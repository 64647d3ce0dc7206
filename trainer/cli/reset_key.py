"""`canasta reset-key`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from trainer.cli.database import database_name, with_store
from trainer.first_start import key_notice
from trainer.store import Store, organiser


def arguments(parser: ArgumentParser) -> None:
    parser.epilog = "The app may be running. Nothing else changes."


def run(args: Namespace) -> int:
    def reset(store: Store, _: Path) -> str:
        notice = key_notice(organiser.reset_key(store))
        return f"{notice}\nIt is for {database_name(store)}. Every organiser is now signed out."

    return with_store(args, reset)
