"""The screens on which a player makes a board."""
