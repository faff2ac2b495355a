"""Table chat: messages between the seated players of a game."""
