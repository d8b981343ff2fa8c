"""Sharing the game with a phone."""
