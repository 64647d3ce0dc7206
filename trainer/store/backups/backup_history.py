"""What the database knows of its own backups. No backup holds this, and no restore changes it."""

from datetime import datetime

from sqlalchemy import Column, Connection, LargeBinary, Table, func, select

from trainer.store.database.schema import UtcTime, Words, metadata, now

# In a backup, the one row is the moment that the backup itself was made.
last_backup = Table("last_backup", metadata, Column("at", UtcTime, primary_key=True))

# What each restore at the desk replaced. A file would not outlast a host that wipes its disk.
undo_copies = Table(
    "undo_copies",
    metadata,
    Column("id", Words, primary_key=True),
    Column("at", UtcTime, nullable=False),
    Column("packed", LargeBinary, nullable=False),
)


def backed_up_at(connection: Connection) -> datetime | None:
    at: datetime | None = connection.scalar(select(func.max(last_backup.c.at)))
    return at


def mark_backed_up(connection: Connection) -> None:
    connection.execute(last_backup.delete())
    connection.execute(last_backup.insert().values(at=now()))
