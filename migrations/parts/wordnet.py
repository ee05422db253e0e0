import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    """Loose spellings, and every kind of name for a synset. These tables are derived anew afterwards."""
    senses = (
        ("form_id", sa.Integer(), "The form's id in lx_forms."),
        ("own", sa.Boolean(), "Whether the form is itself a lemma of the synset."),
        ("loose", sa.Boolean(), "Whether only a loose reading of the form leads to it."),
    )
    added = {
        "lx_word_senses": senses,
        "lx_counted_senses": senses,
        "lx_forms": (
            ("form_id", sa.Integer(), "The same for all readings of the form, and for no other lexicon's."),
            ("loose", sa.Boolean(), "Whether the form lacks marks or optional parts that the source writes."),
        ),
        "lx_synset_names": (
            ("spelling", sa.String(), "How it must be written, if several share the key; else empty."),
            ("is_word", sa.Boolean(), "Whether it is also a form in lx_forms."),
        ),
    }
    for table, columns in added.items():
        op.execute(f"DELETE FROM {table}")
        for name, kind, comment in columns:
            op.add_column(table, sa.Column(name, kind, comment=comment))
            op.alter_column(table, name, nullable=False)
    op.alter_column("lx_synset_names", "name", comment="Its lx_synset_key.")
    op.create_table_comment(
        "lx_synset_names", "One row per name, alias, id, offset, sense key or ILI id that finds a synset."
    )
    op.create_table(
        "lx_spellings",
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="The lexicon."),
        sa.Column("loose_key", sa.String(), nullable=False, comment="lx_unmarked(lx_closed_up(form))."),
        sa.Column("form_id", sa.Integer(), comment="The form's id, if only one has the key."),
        sa.Column("forms", sa.ARRAY(sa.String()), comment="The forms, if several have it."),
        sa.Column("closed", sa.ARRAY(sa.String()), comment="lx_closed_up of each of those."),
        sa.Column("form_ids", sa.ARRAY(sa.Integer()), comment="The id of each."),
        comment="One row per key that finds a form, whatever its marks and separators.",
    )
    op.create_table(
        "lx_synset_aliases",
        sa.Column("synset_id", sa.Integer(), nullable=False, comment="The synset."),
        sa.Column("alias", sa.String(), nullable=False, comment="The id."),
        comment="One row per other id that the source gives to a synset, and to no other.",
    )
