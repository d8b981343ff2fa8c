"""Home, and the ways from it to a board."""
