"""All of lexdb's SQL, a folder a subject, and the code that installs and runs it.

Within a subject, `stored/` holds the views and macros that live in the file, `build/` the steps that
fill its tables, and `calls/` the queries behind the Python API.
"""

from lexdb.queries.session import Session

__all__ = ["Session"]
