"""Bots: what one seat knows in, a card (or None, to pass) out."""
