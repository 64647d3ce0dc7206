"""Games against the computer, and the deals shared from them."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    learner = sa.ForeignKey("learners.id", ondelete="CASCADE", name="fk_games_learner_id")
    op.create_table(
        "games",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("learner_id", sa.Text, learner, nullable=False),
        sa.Column("setup", sa.JSON, nullable=False),
        sa.Column("seed", sa.Text, nullable=False),
        sa.Column("actions", sa.JSON, nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("changed_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_games"),
    )
    op.create_index("ix_games_learner_id", "games", ["learner_id"])
    op.create_table(
        "shared_deals",
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("setup", sa.JSON, nullable=False),
        sa.Column("seed", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("code", name="pk_shared_deals"),
    )
