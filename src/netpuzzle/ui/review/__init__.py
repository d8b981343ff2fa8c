"""The review of a solved game: its replay, and the moments that cost the most."""
