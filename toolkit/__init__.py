"""WordNet and corpus counts in one DuckDB file, with the measures stored in it as SQL.

Read with `lexdb.open`. Write with `lexdb.build`, `lexdb.load_corpus` and their like.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from lexdb.api.synset import Sense, Synset
from lexdb.database import Database, open
from lexdb.schema.errors import DatabaseFileError, InputError, LexdbError, MissingDataError, QueryError

__all__ = [
    "Database",
    "DatabaseFileError",
    "InputError",
    "LexdbError",
    "MissingDataError",
    "QueryError",
    "Sense",
    "Synset",
    "open",
]

if TYPE_CHECKING:
    from lexdb.writes import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        """Imports the write functions on first use, since they need the slow libraries."""
        writes = import_module("lexdb.writes")
        if name in writes.__all__:
            return getattr(writes, name)
        raise AttributeError(f"module 'lexdb' has no attribute '{name}'")

    def __dir__() -> list[str]:
        return sorted([*__all__, *import_module("lexdb.writes").__all__])
