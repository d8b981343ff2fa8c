"""Screens connect input, game and drawing. They hold no rules."""
