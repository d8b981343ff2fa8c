"""Drawing a board: sprites, the view on to it, and marks over it."""
