"""What every screen stands on: the window, the stack of screens and the tables of actions."""
