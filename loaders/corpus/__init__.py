"""Corpora as people keep them. `files` finds and unpacks files, and a module a format reads their texts."""
