"""Writes: file."""

__all__: list[str] = []
