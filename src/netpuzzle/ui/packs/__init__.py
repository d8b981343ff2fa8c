"""The screens for packs, and what a pack adds beside the board."""
