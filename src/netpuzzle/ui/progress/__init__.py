"""The player's records, times and solved games."""
