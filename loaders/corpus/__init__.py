"""Corpora as people keep them, a module a format. `sources` gives each file to its reader."""
