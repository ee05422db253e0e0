"""Texts: how alike two are, and searching tables of texts."""
