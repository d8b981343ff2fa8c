"""Saved games, records and settings. The formats are in docs/formats.md."""
