"""These modules draw a board. Nothing here changes the game."""
