"""The generators. They are frozen, because a seed code must keep its board."""
