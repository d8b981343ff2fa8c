"""Everything that becomes text for a player. The text itself lives in locales/."""
