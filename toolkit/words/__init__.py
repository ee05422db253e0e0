"""Spelling keys, tokens, phrases, function words and parts of speech."""
