"""The open database: every subject's queries on one object."""

from pathlib import Path

from lexdb.api.association import AssociationQueries
from lexdb.api.corpus import CorpusQueries
from lexdb.api.evaluation import EvaluationQueries
from lexdb.api.explanation import ExplanationQueries
from lexdb.api.file import FileQueries
from lexdb.api.lm import LanguageModelQueries
from lexdb.api.nearest import NearestQueries
from lexdb.api.proxies import ProxyQueries
from lexdb.api.similarity import SimilarityQueries
from lexdb.api.studies import StudyQueries
from lexdb.api.text import TextQueries
from lexdb.api.wordnet import WordnetQueries
from lexdb.queries.session import Listener
from lexdb.schema.file import PathLike, default_path


class Database(
    EvaluationQueries,
    TextQueries,
    StudyQueries,
    ProxyQueries,
    LanguageModelQueries,
    AssociationQueries,
    CorpusQueries,
    ExplanationQueries,
    NearestQueries,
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
