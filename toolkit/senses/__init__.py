"""Senses in context: the tagger, and what a tagged corpus shows."""
