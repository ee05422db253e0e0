"""Every table of the file. Importing a subject's module adds its tables to `metadata`."""

from lexdb.schema import corpus, lm, relatedness, similarity, stored, text, wordnet  # noqa: F401
from lexdb.schema.columns import metadata

__all__ = ["metadata"]
