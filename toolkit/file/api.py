"""Asking the file itself: ad-hoc SQL, what it holds, and whether it is sound."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import closing
from typing import TYPE_CHECKING

from lexdb.core.reader import Reader
from lexdb.queries import Session
from lexdb.queries.named_files import named_files
from lexdb.queries.session import Parameters
from lexdb.queries.users_objects import copy_temporary_tables, users_objects

if TYPE_CHECKING:
    import pandas as pd


class FileQueries(Reader):
    def sql(
        self, query: str, parameters: Parameters = None, *, tables: Mapping[str, pd.DataFrame] | None = None
    ) -> pd.DataFrame:
        """Run SQL that does not change the file. `parameters` fill its `?` or `$name` places.

        It can read the DataFrames in `tables` by those names. It can reach the files that it names itself,
        as in `FROM 'pairs.csv'`, and no others, so SQL that someone planted in the file reaches none.
        """
        session = self.session
        if not (files := named_files(query, parameters)):
            return session.ad_hoc(query, parameters, tables or {})
        # A connection's reach is fixed when it opens, so this query needs one of its own.
        with closing(self._connect(*files)) as connection:
            wider = Session(connection, self._on_sql)
            copy_temporary_tables(session, wider)
            rows = wider.ad_hoc(query, parameters, tables or {})
            copy_temporary_tables(wider, session)
        return rows

    def info(self) -> pd.DataFrame:
        """What is loaded, from where and under which licence, and then the tables that users have added."""
        import pandas as pd

        theirs = [
            {"kind": it.kind, "name": it.label, "holds": it.size and f"{it.size:,} rows", "source": "a user"}
            for it in sorted(users_objects(self.session), key=lambda it: (it.kind, it.label))
        ]
        loaded = self.session.frame("file/calls/contents")
        return pd.concat([loaded, pd.DataFrame(theirs)], ignore_index=True).astype("str")

    def check(self) -> pd.DataFrame:
        """Verify keys, closure, count totals and stored SQL: a row per `check`, with its `problems`."""
        import pandas as pd

        from lexdb.queries.integrity import problems

        return pd.DataFrame(list(problems(self.session)), columns=["check", "problems"])
