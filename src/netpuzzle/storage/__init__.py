"""All that a player has stored, kept as facts in SQLite. The formats are in docs/formats.md."""
