"""How alike two words or synsets are."""
