"""WordNet and corpus counts in one DuckDB file, with the measures stored in it as SQL.

Read with `lexdb.open`. Write with `lexdb.build`, `lexdb.load_corpus` and their like.
"""

from pathlib import Path
from typing import TYPE_CHECKING

from lexdb.core import subjects
from lexdb.corpus.api import CorpusQueries
from lexdb.corpus.text_api import CorpusText
from lexdb.file.api import FileQueries
from lexdb.lm.api import LanguageModelQueries
from lexdb.queries.session import Listener
from lexdb.schema.errors import DatabaseFileError, InputError, LexdbError, MissingDataError, QueryError
from lexdb.schema.file import PathLike, default_path
from lexdb.senses.api import SenseQueries
from lexdb.similarity.api import SimilarityQueries
from lexdb.studies.api import StudyQueries
from lexdb.text.api import TextQueries
from lexdb.wordnet.api import WordnetQueries
from lexdb.wordnet.synset import Sense, Synset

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


class Database(
    StudyQueries,
    LanguageModelQueries,
    TextQueries,
    SenseQueries,
    CorpusQueries,
    CorpusText,
    SimilarityQueries,
    WordnetQueries,
    FileQueries,
):
    """A lexdb file, open for reading. It is safe to share between threads."""


def open(path: PathLike | None = None, *, on_sql: Listener | None = None) -> Database:
    """Open a file read-only: `path`, else $LEXDB_PATH, else lexdb.duckdb.

    `on_sql`, such as `print`, is called with each query before it runs.
    """
    return Database(Path(path).expanduser() if path else default_path(), on_sql)


if TYPE_CHECKING:
    from lexdb.corpus.write import *  # noqa: F403
    from lexdb.file.write import *  # noqa: F403
    from lexdb.lm.write import *  # noqa: F403
    from lexdb.senses.write import *  # noqa: F403
    from lexdb.similarity.write import *  # noqa: F403
    from lexdb.text.write import *  # noqa: F403
    from lexdb.wordnet.write import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        """Imports the write functions on first use, since they need the slow libraries."""
        for module in () if name.startswith("_") else subjects.modules("write"):
            if name in module.__all__:
                return getattr(module, name)
        raise AttributeError(f"module 'lexdb' has no attribute '{name}'")

    def __dir__() -> list[str]:
        return sorted([*__all__, *(name for module in subjects.modules("write") for name in module.__all__)])
