"""What the app keeps: one module for each kind of record, in SQLite or PostgreSQL."""

from trainer.store.database import Store
from trainer.store.errors import RefusedError, StoreError, Trouble, for_a_learner

__all__ = ["RefusedError", "Store", "StoreError", "Trouble", "for_a_learner"]
