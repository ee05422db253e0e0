"""The `lexdb` command. Each subject's `cli.py`, and any `*_cli.py` beside it, adds its commands."""

from lexdb.core import subjects
from lexdb.core.cli import main

__all__ = ["main"]

_COMMANDS = list(subjects.modules("*cli"))
