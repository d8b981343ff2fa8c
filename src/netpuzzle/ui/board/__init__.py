"""The board in the window: its input, its geometry and its drawing."""
