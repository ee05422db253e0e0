"""Queries: evaluation."""

from lexdb.api.reader import Reader


class EvaluationQueries(Reader):
    pass
