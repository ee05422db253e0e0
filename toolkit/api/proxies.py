"""Queries: proxies."""

from lexdb.api.reader import Reader


class ProxyQueries(Reader):
    pass
