"""Boards for pencil and paper, as PDF. The only user of fpdf2."""
