"""DuckDB's errors as lexdb's, with a remedy where one is known."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import duckdb

from lexdb.schema.errors import DISK_FULL, DatabaseFileError, InputError, LexdbError, QueryError

_REWRITES = {
    r"UNNEST (?:not supported here|for correlated expressions)": (
        "unnest cannot be a macro's argument. Move it to FROM: "
        "SELECT lemmatize(word) FROM texts, unnest(words) AS each_word (word)"
    ),
    r"(?:INSERT statement|WHERE clause) cannot contain window|correlated columns in window functions": (
        "A window function cannot be a macro's argument, or stand in WHERE. Compute it in a subquery: "
        "SELECT word_similarity(word, previous) "
        "FROM (SELECT word, lag(word) OVER (ORDER BY place) AS previous FROM words)"
    ),
    r"(?:INSERT statement|WHERE clause) cannot contain aggregates": (
        "An aggregate that names no column cannot be a macro's argument, and none can stand in WHERE. "
        "Compute it in a subquery: "
        "SELECT lemmatize(word) FROM (SELECT max('geese') AS word FROM texts)"
    ),
    r"subqueries in lambda expressions": (
        "A macro cannot be called in a lambda or a list comprehension. Unnest the list, and gather it again: "
        "SELECT (SELECT list(lemmatize(word) ORDER BY place) "
        "FROM unnest(words) WITH ORDINALITY AS each_word (word, place)) FROM texts"
    ),
}


@contextmanager
def translated_errors() -> Iterator[None]:
    try:
        yield
    except duckdb.Error as error:
        raise _translated(error) from error


def _translated(error: duckdb.Error) -> LexdbError:
    cause = re.split(r"\n\s*(?:LINE \d+:|Stack Trace:|Possible solutions:)", str(error))[0]
    message = " ".join(cause.removeprefix("Invalid Input Error: ").split())
    if raised := re.search(r"lexdb: (.*)['\"] to INT32", message):  # see lx_fail
        return QueryError(raised[1])
    if isinstance(error, duckdb.InterruptException) or "Connection already closed" in message:
        return DatabaseFileError("The file was closed during this query. Open it again with lexdb.open.")
    if "cannot encode str as UTF-8" in message:
        return InputError(
            "A text is not valid Unicode. Decode it with its right encoding, or give it as UTF-8."
        )
    if "No space left" in message or "File too large" in message or "quota exceeded" in message:
        return DatabaseFileError(DISK_FULL)
    if "read-only mode" in message:
        return QueryError(
            "The file is open read-only. To keep a table in it, use `lexdb save` or lexdb.save_table."
        )
    if "disabled by configuration" in message or "disabled through configuration" in message:
        return QueryError(f"SQL run by lexdb reaches only the files that your own query names. {message}")
    if "Corrupt database" in message:
        return DatabaseFileError(f"The file is damaged; restore it from a copy. DuckDB says: {message}")
    for refusal, rewrite in _REWRITES.items():
        if isinstance(error, duckdb.BinderException) and re.search(refusal, message):
            return QueryError(f"{rewrite}\nDuckDB says: {message}")
    return QueryError(message)
