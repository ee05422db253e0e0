"""Wordnets and taxonomies: loading, browsing and lemmatising."""
