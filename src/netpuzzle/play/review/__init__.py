"""What a solved game's log says about where the time went."""
