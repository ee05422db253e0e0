"""Asking the file itself: ad-hoc SQL, what it holds, and whether it is sound."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from lexdb.core.frames import Frame
from lexdb.core.reader import Reader
from lexdb.queries.transcript import Parameters
from lexdb.queries.users_objects import users_objects

if TYPE_CHECKING:
    import pandas as pd


class FileQueries(Reader):
    def sql(
        self, query: str, parameters: Parameters = None, *, tables: Mapping[str, Frame] | None = None
    ) -> pd.DataFrame:
        """Run SQL that does not change the file. `parameters` fill its `?` or `$name` places.

        It can read the frames in `tables` by those names. It can reach the files that it names itself,
        as in `FROM 'pairs.csv'`, and no others, so SQL that someone planted in the file reaches none.
        """
        from lexdb.file.ad_hoc import run

        return run(self.session, query, parameters, tables or {})

    def info(self) -> pd.DataFrame:
        """What is loaded, from where and under which licence, and then the tables that users have added."""
        import pandas as pd

        theirs = [
            {"kind": it.kind, "name": it.label, "holds": it.size and f"{it.size:,} rows", "source": "a user"}
            for it in sorted(users_objects(self.session), key=lambda it: (it.kind, it.label))
        ]
        loaded = self.session.frame("contents")
        return pd.concat([loaded, pd.DataFrame(theirs)], ignore_index=True).astype("str")

    def check(self) -> pd.DataFrame:
        """Verify keys, closure, count totals and stored SQL: a row per `check`, with its `problems`."""
        import pandas as pd

        from lexdb.queries.integrity import problems

        return pd.DataFrame(list(problems(self.session)), columns=["check", "problems"])
