"""The choices that both studies take."""

from dataclasses import dataclass

from lexdb.schema.errors import InputError


@dataclass(frozen=True)
class Settings:
    corpus_id: int
    seed: int
    ic: str | None
    lexicon: str | None

    def __post_init__(self) -> None:
        if not 0 <= self.seed < 2**32:
            raise InputError(f"The seed must be from 0 to {2**32 - 1}, not {self.seed}.")
