"""Drawings, a module a subject. Each gives a matplotlib figure and needs no screen."""
