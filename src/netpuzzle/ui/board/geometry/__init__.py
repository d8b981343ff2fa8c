"""These modules work out where each tile is on screen."""
