"""The subjects, and how shared code finds their parts without naming them."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from types import ModuleType

LADDER = ("words", "wordnet", "similarity", "corpus", "senses", "text", "lm", "studies", "file")
"""In Python and in SQL, no subject calls one that comes later. `make lint` checks that."""


def modules(name: str) -> Iterator[ModuleType]:
    """The subjects' modules whose names match a pattern, such as 'write' or '*cli'."""
    for subject in LADDER:
        for file in sorted((Path(__file__).parent.parent / subject).glob(f"{name}.py")):
            yield import_module(f"lexdb.{subject}.{file.stem}")


def index_lexicon(writer: object, lexicon_id: int) -> None:
    """Let every subject derive its tables from a lexicon, by the same function in its `index` module."""
    for module in modules("index"):
        module.index_lexicon(writer, lexicon_id)
