"""Packs: titled lists of boards, and how far the player has come in each."""
