"""This package serves the game to a phone: its links, its page and the shared game."""
