"""How alike two texts are, and searching tables of texts."""
