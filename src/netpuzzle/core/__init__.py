"""The puzzle itself. Standard library only; no files, clock or language."""
