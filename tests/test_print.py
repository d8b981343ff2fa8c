import re
import subprocess
from unittest.mock import MagicMock

import pytest
import zxingcpp
from PIL import Image

from netpuzzle import codes
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.paper.document import Room
from netpuzzle.paper.drawing import draw_puzzle
from netpuzzle.paper.layouts import PrintJob
from netpuzzle.paper.pages import as_pdf
from netpuzzle.words.catalogue import words_in
from tests.support.boards import KNOWN, board
from tests.support.programs import need, netpuzzle


def read(tool, *arguments):
    done = subprocess.run([need(tool), *map(str, arguments)], capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def pictures(path):
    read("pdftoppm", "-r", 200, "-gray", "-png", path, path.with_suffix(""))
    return [Image.open(each).copy() for each in sorted(path.parent.glob(f"{path.stem}-*.png"))]


def test_every_tiling_is_printed_in_vectors_with_its_code_as_text_and_as_a_qr_code(tmp_path):
    names = [f"{tiling}5x5w-ёлка".removeprefix("square") for tiling in TILINGS]
    names.append(codes.game_id(board("hex5+walls-a")))
    path = tmp_path / "a.pdf"
    done = netpuzzle("print", *names, "--output", path, "--per-page", "4", "--solutions")
    assert (done.returncode, done.stderr) == (0, "")
    pages = read("pdftotext", "-raw", path, "-").replace("\n", "").split("\f")[:-1]
    assert ["Solution" in page for page in pages] == [False] * 3 + [True] * 3
    assert all(name in "".join(pages[:3]) for name in names)
    scanned = [code.text for page in pictures(path) for code in zxingcpp.read_barcodes(page)]
    assert sorted(scanned) == sorted(names)
    assert len(read("pdfimages", "-list", path).splitlines()) == 2  # its heading alone


def test_a_puzzle_leaves_room_for_the_answer_and_the_solution_fills_it(tmp_path):
    netpuzzle("print", "3x3:2d49fc222", "--output", path := tmp_path / "a.pdf", "--solutions")
    inks = []
    for page in pictures(path):
        below_the_caption = page.convert("L").crop((0, 400, *page.size))
        dark = below_the_caption.point(lambda shade: shade < 99)
        left, top, right, bottom = below_the_caption.point(lambda shade: shade < 200).getbbox()
        # Along the top row, from the first tile's centre to the last one's.
        line = [(left + (right - left) * n // 12, top + (bottom - top) // 6) for n in (3, 5, 7, 9)]
        inks.append([dark.getpixel(point) for point in line])
    assert inks == [[0] * 4, [1] * 4]


def test_count_and_paper(tmp_path):
    path = tmp_path / "a.pdf"
    netpuzzle(
        "print", "5", "--count", "7", "--per-page", "6", "--paper", "Letter", "--output", path
    )
    assert re.search(r"Pages: +2\n(?s:.*)\(letter\)", read("pdfinfo", path))
    assert len(set(re.findall(r"5x5-\w+", read("pdftotext", path, "-")))) == 7


def test_a_file_is_overwritten_only_when_asked(tmp_path):
    (path := tmp_path / "a.pdf").write_text("my thesis")
    assert "--force" in netpuzzle("print", "5", "--output", path).stderr
    assert path.read_text() == "my thesis"
    netpuzzle("print", "5", "--output", path, "--force")
    assert path.read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["5", "5x5:12"], 2, "board 2: A 5×5 board"),
        (["5", "--per-page", "3"], 2, "1, 2, 4, 6, 9"),
        (["5", "--count", "9999"], 2, "at most 1000"),
        ([KNOWN["no-solution"].id, "--solutions"], 1, "no solution"),
    ],
)
def test_a_refusal_writes_nothing(tmp_path, arguments, status, cause):
    done = netpuzzle("print", *arguments, "--output", tmp_path / "a.pdf")
    assert (done.returncode, cause in done.stderr) == (status, True)
    assert not (tmp_path / "a.pdf").exists()


def test_a_tile_is_outlined_where_it_lies():
    start, pdf = board("tri5-a"), MagicMock()
    draw_puzzle(pdf, start, Room(0j, 100 + 100j))
    outlines = [each.args[0] for each in pdf.polyline.call_args_list if each.kwargs["polygon"]]
    corners = [{(round(x, 1), round(y, 1)) for x, y in outline} for outline in outlines]
    assert all(len(corners[cell] & corners[other]) == 2 for cell, other, *_ in start.grid.joints)


@pytest.mark.parametrize("seed", ["😀x", "网络", "a\u200bb", "a\xadb"])
def test_a_seed_that_would_not_show_whole_gives_way_to_the_game_id(seed):
    puzzle = codes.build(codes.parse(f"5x5-{seed}"))
    assert captions([puzzle]) == ["1. 5×5", codes.game_id(puzzle.board)]


@pytest.mark.parametrize("seed", ["ёлка", "λόγος", "a{nb}b", "**a** (b\\"])
def test_any_other_seed_is_printed_as_it_is(seed):
    puzzle = codes.build(codes.parse(f"5x5-{seed}"))
    assert captions([puzzle]) == ["1. 5×5", str(puzzle.code)]


def captions(puzzles):
    content = as_pdf(puzzles, words_in("en"), PrintJob())
    text = subprocess.check_output([need("pdftotext"), "-raw", "-", "-"], input=content)
    return text.decode().strip().splitlines()


def test_a_game_id_too_long_for_a_qr_code_leaves_the_seed_code_in_it(tmp_path):
    netpuzzle("print", "25x25-😀", "--output", path := tmp_path / "a.pdf")
    assert [code.text for code in zxingcpp.read_barcodes(pictures(path)[0])] == ["25x25-😀"]
