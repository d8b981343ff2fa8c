"""What the player's latest games add up to."""
