"""`netpuzzle export-page` writes the phone page as static files."""

from argparse import Namespace
from pathlib import Path

from netpuzzle import codes
from netpuzzle.phone.export import export_page
from netpuzzle.words.catalogue import words_in


def run(arguments: Namespace, language: str) -> int:
    folder = Path(arguments.operands[0])
    export_page(folder)
    print(codes.harmless(words_in(language)("export.done", path=folder)))
    return 0
