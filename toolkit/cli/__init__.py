"""The `lexdb` command. Each module here adds one subject's commands."""

import pkgutil
from importlib import import_module

from lexdb.cli.frame import main

__all__ = ["main"]

for _module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
