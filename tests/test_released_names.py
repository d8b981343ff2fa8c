import subprocess
import sys
from importlib import import_module

import pytest

from netpuzzle import codes
from tests.support.boards import DATA

RELEASED = [line.split() for line in (DATA / "released-names.tsv").read_text().splitlines()]


@pytest.mark.parametrize("row", RELEASED, ids=lambda row: row[0])
def test_a_released_module_still_has_its_names(row):
    module, *names = row
    assert [name for name in names if not hasattr(import_module(module), name)] == []


def test_a_moved_module_may_be_a_program_s_very_first_import():
    script = "import netpuzzle.core.patterns.ring as ring; print(ring.RING.name)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "ring"


def test_released_functions_take_their_released_keyword():
    from netpuzzle.core import search
    from netpuzzle.core.generate import generate
    from netpuzzle.core.hint import next_hint

    beats = []
    board = codes.build(codes.parse("9+expert-a"), checkpoint=lambda: beats.append(1)).board
    assert beats
    assert len(search.solve(board, checkpoint=beats.clear)) == 1
    assert not beats
    assert next_hint(generate(board.grid, "a", checkpoint=beats.clear), [], 0, checkpoint=list)
