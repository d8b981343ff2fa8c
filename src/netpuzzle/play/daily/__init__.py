"""The boards of each day and week, and the streaks that they make."""
