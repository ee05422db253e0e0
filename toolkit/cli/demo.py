"""The command to start with."""

from pathlib import Path

from lexdb.cli.frame import main
from lexdb.cli.options import db_option


@main.command()
@db_option
def demo(db: Path) -> None:
    """Build the file, load the Reuters news corpus, and show the main queries.

    \b
    Example:
      lexdb demo
    """
    from lexdb.demo import run_demo

    run_demo(db)
