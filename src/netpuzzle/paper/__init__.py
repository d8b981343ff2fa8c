"""Lays boards out for pencil and paper, as a PDF. Nothing else uses fpdf2."""
