"""The puzzle itself. It uses only the standard library, and knows no files, clock or language."""
