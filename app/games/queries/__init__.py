"""What players ask to see: lists of games, past states and reviews."""
