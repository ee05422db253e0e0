"""Alembic revisions: the only way that tables are created or changed."""

from pathlib import Path

from alembic import command
from alembic.config import Config


def configuration(path: Path) -> Config:
    config = Config(attributes={"path": path})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config


def migrate(path: Path, revision: str = "head") -> None:
    """Bring the tables of the file, which is created if need be, up to a revision."""
    command.upgrade(configuration(path), revision)
