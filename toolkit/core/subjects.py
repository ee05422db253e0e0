"""The subjects, and how shared code finds their parts without naming them."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from types import ModuleType

LADDER = ("words", "wordnet", "similarity", "corpus", "text", "lm", "studies", "file")
"""In Python and in SQL, no subject calls one that comes later. `make lint` checks that."""


def modules(name: str) -> Iterator[ModuleType]:
    """The subjects' modules whose names match a pattern, such as 'write' or '*cli'."""
    for subject in LADDER:
        for file in sorted((Path(__file__).parent.parent / subject).glob(f"{name}.py")):
            yield import_module(f"lexdb.{subject}.{file.stem}")


def derive(step: str, *arguments: object) -> None:
    """Let every subject bring its tables up to date, by the function of this name in its `index` module."""
    for module in modules("index"):
        if hasattr(module, step):
            getattr(module, step)(*arguments)
