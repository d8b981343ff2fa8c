"""The settings, and the player's backups."""
