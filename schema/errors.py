"""The errors that lexdb raises. Each message names the cause and, where there is one, the remedy."""

DISK_FULL = "The disk is full. Nothing was changed; free some space and try again."


class LexdbError(Exception):
    """Base of every error that a user can put right."""


class InputError(LexdbError):
    """A file or a value that the user gave cannot be used."""


class MissingDataError(LexdbError):
    """Public data or an optional package is not on this machine and could not be fetched."""


class DatabaseFileError(LexdbError):
    """The database file cannot be opened or replaced."""


class QueryError(LexdbError):
    """DuckDB refused a query, or stored SQL refused an argument."""
