"""All that is kept about one learner, as JSON."""

import json
from datetime import datetime

from sqlalchemy import select

from trainer.store.database import Store
from trainer.store.database.schema import whole_schema
from trainer.store.learners import learners

FORMAT = 1


def everything_about(store: Store, learner_id: str) -> str:
    """Their rows in every table, less the secrets that would let a reader carry on as them."""
    found: dict[str, object] = {"format": FORMAT}
    with store.reading() as connection:
        for table in whole_schema().sorted_tables:
            whose = table.c.id if table is learners else table.c.get("learner_id")
            if whose is None:
                continue
            shown = (c for c in table.c if c is not whose and not c.info.get("secret"))
            query = select(*shown).where(whose == learner_id).order_by(*table.primary_key)
            found[table.name] = [dict(row) for row in connection.execute(query).mappings()]
    written = json.dumps(found, indent=2, ensure_ascii=False, default=datetime.isoformat)
    return written.encode(errors="backslashreplace").decode()
