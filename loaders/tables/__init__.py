"""Users' tables. `read` is the one reader; `columns` and `gold` say what its columns hold."""
