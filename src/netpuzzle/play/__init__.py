"""The open game, its clock, help and saving. No pygame: the window and the phone share it."""
