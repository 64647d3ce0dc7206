"""Learners, their browsers, attempts and score pads, and wrong tries at a code."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _owner(table: str) -> sa.Column[str]:
    learner = sa.ForeignKey("learners.id", ondelete="CASCADE", name=f"fk_{table}_learner_id")
    return sa.Column("learner_id", sa.Text, learner, nullable=False)


def upgrade() -> None:
    serial = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
    op.create_table(
        "learners",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("rulebook", sa.Text, nullable=False),
        sa.Column("players", sa.Integer),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_learners"),
        sa.UniqueConstraint("code", name="uq_learners_code"),
    )
    op.create_table(
        "browsers",
        sa.Column("token_hash", sa.Text, nullable=False),
        _owner("browsers"),
        sa.Column("in_use", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("token_hash", "learner_id", name="pk_browsers"),
    )
    op.create_index("ix_browsers_learner_id", "browsers", ["learner_id"])
    op.create_table(
        "attempts",
        sa.Column("number", serial, nullable=False),
        _owner("attempts"),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("item", sa.Text, nullable=False),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("rulebook", sa.Text, nullable=False),
        sa.Column("players", sa.Integer, nullable=False),
        sa.Column("theme", sa.Text, nullable=False),
        sa.Column("hints", sa.Integer, nullable=False),
        sa.Column("faults", sa.JSON, nullable=False),
        sa.Column("answer", sa.JSON, nullable=False),
        sa.Column("sitting", sa.Text, nullable=False),
        sa.Column("review", sa.Boolean, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("number", name="pk_attempts"),
        sa.UniqueConstraint("learner_id", "id", name="uq_attempts_learner_id_id"),
    )
    op.create_index("ix_attempts_item_learner_id", "attempts", ["item", "learner_id"])
    op.create_table(
        "score_pads",
        sa.Column("id", sa.Text, nullable=False),
        _owner("score_pads"),
        sa.Column("game", sa.JSON, nullable=False),
        sa.Column("started_at", sa.DateTime, nullable=False),
        sa.Column("changed_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_score_pads"),
    )
    op.create_index("ix_score_pads_learner_id", "score_pads", ["learner_id"])
    op.create_table(
        "wrong_tries",
        sa.Column("number", serial, nullable=False),
        sa.Column("who", sa.Text, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("number", name="pk_wrong_tries"),
    )
    op.create_index("ix_wrong_tries_who", "wrong_tries", ["who"])
