"""What every table is made from. A record's own module declares its table."""

import pkgutil
import re
from collections.abc import Callable
from datetime import UTC, datetime
from importlib import import_module
from typing import Any

from sqlalchemy import BigInteger, Column, DateTime, Dialect, ForeignKey, Integer, MetaData, Text
from sqlalchemy.types import TypeDecorator

from trainer import store
from trainer.store.errors import StoreError, Trouble

# SQLite can alter only the constraints that have names.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

# SQLite numbers rows by itself only in a column of exactly this type.
Serial = BigInteger().with_variant(Integer(), "sqlite")

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class Words(TypeDecorator[str]):
    """Text. What PostgreSQL or UTF-8 can't hold becomes the replacement character."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and _UNSTORABLE.sub("\ufffd", value)


class UtcTime(TypeDecorator[datetime]):
    """A time, which comes back in UTC from either database."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)

    def result_processor(self, dialect: Dialect, coltype: Any) -> Callable[[Any], datetime | None]:
        read = super().result_processor(dialect, coltype)
        assert read

        def checked(stored: Any) -> datetime | None:
            try:
                return read(stored)
            except (TypeError, ValueError):
                raise StoreError(Trouble.DAMAGED) from None

        return checked


def now() -> datetime:
    return datetime.now(UTC)


def owner(*, primary_key: bool = False, index: bool = False) -> Column[str]:
    """Makes a table's rows a learner's own: they are in the download, and go with the learner."""
    learner = ForeignKey("learners.id", ondelete="CASCADE")
    return Column(
        "learner_id", Words, learner, nullable=False, primary_key=primary_key, index=index
    )


def whole_schema() -> MetaData:
    """With every module's tables, whether or not anything has imported it yet."""
    for module in pkgutil.walk_packages(store.__path__, f"{store.__name__}."):
        import_module(module.name)
    return metadata
