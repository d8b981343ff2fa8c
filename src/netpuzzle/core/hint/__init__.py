"""Explaining a board. No seed depends on this code, so it is free to change."""
