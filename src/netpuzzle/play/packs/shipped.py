"""The packs that come with the game. `scripts/packs.py` makes their files.

The titles in those files are only names, under which the catalogues hold a title and a note.
"""

from functools import cache

from netpuzzle.codes.labels import Labels
from netpuzzle.codes.listing import read_listing
from netpuzzle.codes.packs import SUFFIX
from netpuzzle.play.packs.pack import Pack, pack_of
from netpuzzle.resources import ASSETS
from netpuzzle.words.catalogue import Words

FOLDER = ASSETS / "packs"
NAMES = "pictures", "mosaics"


@cache
def shipped_packs(words: Words) -> tuple[Pack, ...]:
    return tuple(_translated(name, words) for name in NAMES)


def _translated(name: str, words: Words) -> Pack:
    def translate(key: str) -> Labels:
        title, note = words(f"shipped.{key}").split("\n")
        return Labels(title, note=note)

    pack, _ = pack_of(read_listing(FOLDER / f"{name}{SUFFIX}"))
    boards = [each._replace(labels=translate(each.labels.title)) for each in pack.boards]
    return Pack(translate(name), tuple(boards))
