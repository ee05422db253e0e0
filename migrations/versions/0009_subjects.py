"""Upgrading derives the measures' indexes anew."""

import runpy
from pathlib import Path

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    for part in sorted((Path(__file__).parent.parent / "parts").glob("*.py")):
        runpy.run_path(str(part))["upgrade"]()
