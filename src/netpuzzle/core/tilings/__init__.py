"""The tilings are the only part of the core that knows about x, y and directions."""
