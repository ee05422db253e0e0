"""Wordnets and their counts, a module a format. `formats` tells which one a source is in."""
