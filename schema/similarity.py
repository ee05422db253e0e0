"""Tables: similarity."""
