"""The open game: its commands, its clock, its help, and the slow work done for it."""
