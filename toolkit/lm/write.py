"""Training a language model and keeping it in the file."""

from lexdb.core.writer import writing
from lexdb.lm.combined import train
from lexdb.lm.estimate import Design, find_corpus
from lexdb.schema.file import PathLike

__all__ = ["train_lm"]


def train_lm(
    path: PathLike,
    *,
    corpus: str | None = None,
    name: str | None = None,
    method: str = "combined",
    order: int = 3,
    ic: str | None = None,
    lexicon: str | None = None,
    replace: bool = False,
) -> str:
    """Train a language model on a corpus, and return its name, which by default is like `news_combined_3`.

    `method` is combined, kneser_ney, good_turing (Katz), simple_good_turing or ml. Only combined, which is
    the best after rare nouns, uses a wordnet, and so `ic` and `lexicon`.
    """
    design = Design(method, order, ic, lexicon)
    with writing(path, create=False) as writer:
        source = find_corpus(writer, corpus)
        name = f"{source.name}_{method}_{order}" if name is None else name
        replaced_id = writer.value("lm/build/model_named", name=name)
        writer.claim("lx_lm_models", name, replace=replace)
        train(writer, source, name, design, replaced_id)
    return name
