"""A game in progress: the commands behind every click, key and button."""
