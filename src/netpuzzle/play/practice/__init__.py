"""Positions that need one idea, the questions asked about them, and the scores."""
