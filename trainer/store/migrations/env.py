"""Alembic runs this, inside the transaction that `trainer.store.database.upgrade` has begun."""

from alembic import context

from trainer.store.database.upgrade import VERSION_TABLE

context.configure(
    connection=context.config.attributes["connection"],
    version_table=VERSION_TABLE,
    transactional_ddl=True,
)
context.run_migrations()
