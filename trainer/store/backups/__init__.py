"""Backups. One is an SQLite file, whichever database it is made from or put back into."""

import os
import shutil
import tempfile
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from trainer.store.backups import backup_file, backup_history, table_copy
from trainer.store.database import Store
from trainer.store.errors import RefusedError, StoreError, Trouble, in_plain_words

_SQLITE_FILES = ("", "-wal", "-shm")


def stamped(name: str) -> str:
    return f"canasta-{name}-{datetime.now():%Y-%m-%d-%H%M%S}.sqlite3"


def back_up(store: Store, file: Path) -> None:
    """The database as it stood at one moment. The app may be running."""
    _copy_out(store, file)
    note_backup(store)


def note_backup(store: Store) -> None:
    """A database that can't be written to is the one that most needs its backup."""
    with suppress(StoreError), store.writing(lock="backup") as connection:
        backup_history.mark_backed_up(connection)


def _copy_out(store: Store, file: Path) -> None:
    if isinstance(store.place, Path) and not store.place.exists():
        raise RefusedError(f"There is nothing to back up in {store.place.parent}.")
    if file.exists():
        raise RefusedError(f"{file} is there already. Please choose another name.")
    try:
        scratch = tempfile.TemporaryDirectory(prefix=".canasta-", dir=file.parent)
    except OSError as error:
        raise RefusedError(f"Nothing can be written in {file.parent}: {error.strerror}.") from None
    # It is made on this computer, since SQLite's locks and log can't be trusted on a network drive.
    with in_plain_words(), scratch as beside, backup_file.scratch_file() as unfinished:
        with store.reading() as old:
            table_copy.use_snapshot(old)
            table_copy.copy_to_file(old, unfinished)
        whole = Path(beside) / unfinished.name
        with unfinished.open("rb") as made, whole.open("wb") as kept:
            shutil.copyfileobj(made, kept)
            kept.flush()
            os.fsync(kept.fileno())
        whole.replace(file)


def restore(store: Store, file: Path, folder: Path) -> Path | None:
    """All or nothing. Returns the file in `folder` that now has what was there before.

    The organiser's key stays as it is, if there is one, since it may have been reset for a reason.
    """
    with backup_file.opened(file) as backup:
        before = _put_by(store, folder / stamped("before-restore"))
        with store.writing() as new:
            table_copy.keep_writers_out(new)
            table_copy.replace_rows(backup, new)
    return before


def _put_by(store: Store, file: Path) -> Path | None:
    place = store.place
    if isinstance(place, Path) and not place.exists():
        return None
    with in_plain_words():
        file.parent.mkdir(parents=True, exist_ok=True)
        while file.exists():
            file = file.with_stem(f"{file.stem}-again")
        try:
            _copy_out(store, file)
        except StoreError as error:
            if error.trouble is not Trouble.DAMAGED or not isinstance(place, Path):
                raise
            store.close()
            for ending in _SQLITE_FILES:
                if (part := Path(f"{place}{ending}")).exists():
                    part.replace(f"{file}{ending}")
    return file
