from alembic import op


def upgrade() -> None:
    op.drop_table("lx_function_words")  # it is a view now
