"""Names the layouts on offer. The command line reads them without loading the PDF library."""

PAPERS = "a4", "letter"
# The number of boards on a page gives its columns and rows.
LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3)}
