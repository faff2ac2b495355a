"""For the authors of bots: measuring one with no server, and putting it online."""
