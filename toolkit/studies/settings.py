"""The choices that both studies take."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    corpus_id: int
    seed: int
    ic: str | None
    lexicon: str | None
