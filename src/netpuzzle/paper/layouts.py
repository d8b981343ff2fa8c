"""What can be asked of the printer. This is read without loading the PDF library."""

from typing import NamedTuple

from netpuzzle.codes.labels import Labels

PAPERS = "a4", "letter"
# The number of boards on a page gives its columns and rows.
LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3)}


class PrintJob(NamedTuple):
    cover: Labels | None = None  # With one, the file is a booklet.
    address: str = ""  # QR codes lead to the hosted page here, if there is one.
    per_page: int = 1
    paper: str = PAPERS[0]
    has_puzzles: bool = True  # Without them, it is a booklet's key.
    has_solutions: bool = False
    has_bare_codes: bool = False  # A QR code may hold a board's code, which no camera opens.
