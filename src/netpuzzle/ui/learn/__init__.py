"""The list of lessons, and the end of the course."""
