"""Sets of homework, and who has joined them."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "sets",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("rulebook", sa.Text, nullable=False),
        sa.Column("players", sa.Integer),
        sa.Column("items", sa.JSON, nullable=False),
        sa.Column("deleted", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_sets"),
    )
    of_set = sa.ForeignKey("sets.id", ondelete="CASCADE", name="fk_set_members_set_id")
    learner = sa.ForeignKey("learners.id", ondelete="CASCADE", name="fk_set_members_learner_id")
    op.create_table(
        "set_members",
        sa.Column("set_id", sa.Text, of_set, nullable=False),
        sa.Column("learner_id", sa.Text, learner, nullable=False),
        sa.Column("joined_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("set_id", "learner_id", name="pk_set_members"),
    )
    op.create_index("ix_set_members_learner_id", "set_members", ["learner_id"])
