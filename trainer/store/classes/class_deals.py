"""The deals of the week: the rules and the cards behind a week's item `deal:CODE`.

The code is random, so it tells nothing of the seed.
"""

from dataclasses import asdict, dataclass, field
from typing import Any

from sqlalchemy import JSON, Column, Connection, Table, select

from trainer.store import codes, organiser
from trainer.store.database import Store, columns_for
from trainer.store.database.schema import Words, metadata
from trainer.store.organiser import DeskPass

PREFIX = "deal:"
TITLE = "The deal of the week"

class_deals = Table(
    "class_deals",
    metadata,
    Column("code", Words, primary_key=True),
    Column("setup", JSON, nullable=False),
    Column("seed", Words, nullable=False),
)


@dataclass(frozen=True, slots=True)
class ClassDeal:
    code: str
    setup: dict[str, Any]
    seed: str = field(repr=False)


def code_in(item: str) -> str:
    """Empty for a lesson or a puzzle."""
    return item.removeprefix(PREFIX) if item.startswith(PREFIX) else ""


def add(store: Store, key: DeskPass, setup: dict[str, Any], seed: str) -> str:
    """Returns the item, for a week to hold."""
    deal = ClassDeal(codes.new_code().replace("-", "").lower(), setup, seed)
    with organiser.writing(store, key) as connection:
        connection.execute(class_deals.insert().values(asdict(deal)))
    return PREFIX + deal.code


def with_code(connection: Connection, code: str) -> ClassDeal | None:
    query = select(*columns_for(ClassDeal, class_deals)).where(class_deals.c.code == code)
    row = connection.execute(query).first()
    return ClassDeal(*row) if row else None
