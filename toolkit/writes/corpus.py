"""Writes: corpus."""

__all__: list[str] = []
