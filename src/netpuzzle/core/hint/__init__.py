"""This package explains a board. No seed depends on it, so it is free to change."""
