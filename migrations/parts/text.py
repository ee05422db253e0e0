import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    """Each lexicon gets weights of its own. Those that a user fitted served every lexicon, and still do."""
    op.execute("CREATE TEMP TABLE lx_old_weights AS FROM lx_text_weights")
    op.execute("DELETE FROM lx_text_weights")
    for name, kind, comment in (
        ("lexicon_id", sa.Integer(), "The lexicon."),
        ("fitted", sa.Boolean(), "Whether a user fitted them. If not, they are lexdb's."),
    ):
        op.add_column("lx_text_weights", sa.Column(name, kind, comment=comment))
        op.alter_column("lx_text_weights", name, nullable=False)
    op.create_table_comment(
        "lx_text_weights",
        "One row per lexicon: the weights of text_similarity. `lexdb fit-sentences` replaces them.",
    )
    op.execute("""
        INSERT INTO lx_text_weights
        SELECT fitted.*, lexicon_id, true
        FROM lx_lexicons, (
            FROM lx_old_weights
            EXCEPT
            SELECT -0.143, 0.424, -0.625, 0.633, 0.236, 1.196, 1.055, 1.212, 1.274, 0.344, 1.334, 1.181,
                0.509, -0.212, -0.33, -0.187, -0.221, -0.421
        ) AS fitted
    """)
    op.execute("DROP TABLE lx_old_weights")
