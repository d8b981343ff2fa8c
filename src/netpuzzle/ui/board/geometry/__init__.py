"""Where each tile is on screen."""
