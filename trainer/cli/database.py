"""What the commands that look after the database share."""

import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from trainer.cli import REFUSED
from trainer.paths import data_folder, database_place
from trainer.store import RefusedError, Store, StoreError


def with_store(args: Namespace, work: Callable[[Store, Path], str]) -> int:
    """Prints what `work` says, given the store and the data folder, or why it failed."""
    folder = data_folder(args.data)
    with closing(Store(database_place(folder))) as store:
        try:
            print(work(store, folder))
        except (StoreError, RefusedError) as error:
            print(error, file=sys.stderr)
            return REFUSED
    return 0


def database_name(store: Store) -> str:
    """A URL is never shown, since it may hold a password."""
    return str(store.place) if isinstance(store.place, Path) else "the PostgreSQL database"
