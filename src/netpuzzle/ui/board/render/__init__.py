"""Drawing a board. Nothing here changes the game."""
