"""Inflecting one word at a time. SQL makes the forms, and they are remembered."""

from lexdb.core.formulas import formula
from lexdb.core.memory import Memo, Memory, Rows
from lexdb.wordnet.catalog import Catalog


def forms(memory: Memory, lexicon_id: int, tag: str) -> dict[str, str]:
    """Each lemma's form for a tag."""
    rows = Rows(memory, "wordnet/calls/inflections", lexicon_id=lexicon_id, tag=tag)
    return Memo(memory, lambda lemma: str((rows[lemma] or rows.alone(lemma))[0][0]), lambda _: 200)


def tag_like(catalog: Catalog, lemma: str, word: str, pos: str | None) -> str:
    """The tag that inflect_like gives a lemma."""
    letter, key = catalog.shelf.letter(pos), catalog.shelf.word_key(lemma)
    parts = {part for _, part, base in catalog.bases[key] if base == key}
    tags = (
        formula("lx_tag_of_form")(form, base, part)
        for form, part, base in catalog.bases[catalog.form(word)]
        if letter in (None, part) and (part in parts or not parts)
    )
    return next(filter(None, tags), "NN")
