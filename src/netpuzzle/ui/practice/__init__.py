"""Practice: the list of ideas, and the screens on which the player looks for a step."""
