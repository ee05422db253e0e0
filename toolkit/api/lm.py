"""Queries: lm."""

from lexdb.api.reader import Reader


class LanguageModelQueries(Reader):
    pass
