"""Readers of formats 1, 2 and 3, which make facts of what earlier releases stored."""
