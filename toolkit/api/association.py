"""Queries: association."""

from lexdb.api.reader import Reader


class AssociationQueries(Reader):
    pass
