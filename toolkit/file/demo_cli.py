"""The command to start with."""

from pathlib import Path

from lexdb.core.cli import main
from lexdb.core.cli_options import db_option


@main.command()
@db_option
def demo(db: Path) -> None:
    """Build the file, load the Reuters news corpus, and show the main queries.

    \b
    Example:
      lexdb demo
    """
    from lexdb.file.demo import run_demo

    run_demo(db)
