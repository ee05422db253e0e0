"""Every table of the file. Importing a subject's module adds its tables to `metadata`."""

from lexdb.schema import (  # noqa: F401
    corpus,
    lm,
    relatedness,
    similarity,
    stored,
    text,
    wordnet,
    wordnet_derived,
    wordnet_lmf,
)
from lexdb.schema.columns import metadata

__all__ = ["metadata"]
