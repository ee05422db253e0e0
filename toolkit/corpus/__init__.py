"""Corpora: counting, concordances and association."""
