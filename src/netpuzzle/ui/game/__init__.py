"""The board being played, and the panel beside it."""
