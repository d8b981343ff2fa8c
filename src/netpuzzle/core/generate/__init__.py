"""The generators are frozen, because a seed code must keep its board."""
