"""Every table of the file. Importing a subject's module adds its tables to `metadata`."""

import pkgutil
from importlib import import_module
from pathlib import Path

from lexdb.schema.columns import metadata

__all__ = ["metadata"]

for _module in pkgutil.iter_modules([str(Path(__file__).parent)]):
    import_module(f"lexdb.schema.{_module.name}")
