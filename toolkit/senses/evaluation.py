"""Scoring the tagger on all-words files, beside NLTK's `lesk` and the first sense."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

import pandas as pd
import pyarrow as pa
from nltk.wsd import lesk

from lexdb.loaders.corpus.training import evaluation_words
from lexdb.loaders.sources import one_file
from lexdb.queries import Session
from lexdb.schema.errors import InputError

METHODS = ("lexdb", "first_sense", "nltk_lesk")
_BANDS = (0, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1)


@dataclass(frozen=True, order=True)
class _Glossed:
    """As much of a synset as `lesk` reads, so that it chooses among this lexicon's."""

    name: str
    gloss: str

    def definition(self) -> str:
        return self.gloss


def read(source: str) -> pa.Table:
    if ".data.xml" not in source:
        raise InputError(f"Name a file NAME.data.xml, with NAME.gold.key.txt beside it, not {source}.")
    with one_file(source) as data, one_file(".gold.key.txt".join(source.rsplit(".data.xml", 1))) as gold:
        return evaluation_words(data, gold)


def answers(session: Session, source: str, lexicon: str | None) -> pd.DataFrame:
    """One row per instance, with our confidence, and whether each method is right if it gave a sense."""
    tokens = read(source)
    ours = session.records(
        "senses/calls/tag_tokens", lx_given=tokens.append_column("place", tokens["id"]), lexicon=lexicon
    )
    instances = session.records("senses/calls/instances", lx_given=tokens, lexicon=lexicon)
    if not any(each["gold"] for each in instances):
        raise InputError(f"The lexicon has none of the sense keys of {source}. Name another --lexicon.")
    frame = tokens.to_pandas()
    sentences = frame.groupby(["document", "sentence"])["word"].agg(list)
    rows = []
    for each in instances:
        token, mine = frame.iloc[each["id"]], ours[each["id"]]
        senses = list(map(_Glossed, each["synsets"], each["definitions"]))
        by_lesk = lesk(sentences[token["document"], token["sentence"]], token["lemma"], synsets=senses)
        chosen = (mine["synset"], senses[0].name if senses else None, by_lesk and by_lesk.name)
        right = [float(name in each["gold"]) if name else None for name in chosen]
        rows.append((source.rpartition("/")[2].partition(".data.xml")[0], mine["confidence"], *right))
    return pd.DataFrame(rows, columns=["file", "confidence", *METHODS])


def scores(files: Iterable[pd.DataFrame]) -> pd.DataFrame:
    """F1 in percent for each file and, if there are several, for all together."""
    parts = [(each["file"].iloc[0], each) for each in files]
    parts += [("all", pd.concat(rows for _, rows in parts))] if len(parts) > 1 else []
    return pd.DataFrame(
        {"file": name, "instances": len(rows)}
        | {method: 200 * rows[method].sum() / (rows[method].count() + len(rows)) for method in METHODS}
        for name, rows in parts
    )


def bands(files: Iterable[pd.DataFrame]) -> pd.DataFrame:
    """How often the tagger is right in each band of confidence."""
    rows = pd.concat(files, ignore_index=True)
    labels = [f"{low:.1f}-{high:.1f}" for low, high in pairwise(_BANDS)]
    band = pd.cut(rows["confidence"], list(_BANDS), labels=labels, include_lowest=True).rename("band")
    table = rows.groupby(band, observed=True).agg(
        instances=("lexdb", "size"), confidence=("confidence", "mean"), accuracy=("lexdb", "mean")
    )
    return table.reset_index().astype({"band": str})
