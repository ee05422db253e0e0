"""The options of a sentence's coherence, and the choices that both studies take."""

from dataclasses import dataclass
from numbers import Integral
from typing import Annotated, TypedDict

from lexdb.core.options import Option
from lexdb.lm.options import NounOptions
from lexdb.schema.errors import InputError


class CoherenceOptions(NounOptions, total=False):
    corpus: Annotated[str | None, Option("The corpus for the measure yule_q; by default the first loaded.")]


class SqlOptions(TypedDict, total=False):
    """Python and the command line take the texts themselves."""

    text_column: Annotated[str, Option("The table's column that holds the texts.")]


@dataclass(frozen=True)
class Settings:
    corpus_id: int
    seed: int
    ic: str | None
    lexicon: str | None
    counts: str | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.seed, Integral) or not 0 <= self.seed < 2**32:
            raise InputError(f"The seed must be a whole number below {2**32}, not {self.seed!r}.")
