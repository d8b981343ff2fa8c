"""The mouse and the keys on the board, turned into commands."""
