"""Booklets, and what every printed page has to get right."""

import json
import subprocess
from argparse import Namespace
from contextlib import closing

import numpy as np
import pytest
import zxingcpp

from netpuzzle import codes
from netpuzzle.cli import print_boards
from netpuzzle.codes.hexapipes import as_hexapipes
from netpuzzle.codes.labels import Labels
from netpuzzle.codes.listing import read_listing
from netpuzzle.core.board import Board
from netpuzzle.core.flow import Flow
from netpuzzle.core.solver.search import solve
from netpuzzle.paper import booklet
from netpuzzle.paper.document import Document, Room
from netpuzzle.paper.drawing import draw_solution
from netpuzzle.paper.layouts import LAYOUTS, PAPERS, PrintJob
from netpuzzle.paper.pages import as_pdf
from netpuzzle.play.packs.pack import pack_of
from netpuzzle.play.session.results import fingerprint
from netpuzzle.storage.store import Store
from netpuzzle.words.catalogue import LANGUAGES, words_in
from tests.support.boards import KNOWN, board, puzzle
from tests.support.programs import need, netpuzzle

MARKUP = "<b>{nb}</b> **a** (b\\ %s"
PACK = f"""\
# Pack: Friday {MARKUP}
# Author: Class 5
# Note: No \x1b[2Jpeeking.
# Title: Ёлка
# Note: Start at the top.
5x5-a
hex5
"""


def poppler(tool, content, *options):
    output = ["-"] if tool == "pdftotext" else []
    return subprocess.check_output([need(tool), *options, "-", *output], input=content)


def pages_of(content):
    pages = poppler("pdftotext", content, "-raw").decode().split("\f")[:-1]
    return [" ".join(page.split()) for page in pages]


def picture_of(content, page=1, dots_an_inch=200):
    options = f"-gray -r {dots_an_inch} -f {page} -l {page}".split()
    _, size, _, pixels = poppler("pdftoppm", content, *options).split(b"\n", 3)
    return np.frombuffer(pixels, np.uint8).reshape(-1, int(size.split()[0]))


def scanned(content, page=1):
    return [code.text for code in zxingcpp.read_barcodes(picture_of(content, page))]


def printed(*names, language="en", labels=(), **options):
    """Return the PDF, and the warnings in words."""
    words, warnings = words_in(language), []
    job = PrintJob(**{"has_solutions": "cover" in options, "has_bare_codes": True} | options)
    content = as_pdf([*map(puzzle, names)], words, job, labels, warnings.append)
    return content, [*map(words.say, warnings)]


@pytest.fixture
def command(tmp_path):
    def command(*arguments, stdin=""):
        path = tmp_path / "a.pdf"
        done = netpuzzle("print", *arguments, "--output", path, stdin=stdin.encode())
        done.pdf = path.read_bytes() if path.exists() else None
        return done

    return command


def test_a_pack_prints_as_a_booklet_of_the_boards_that_the_window_opens(command):
    done = command("-", stdin=PACK)
    cover, rules, first, second, solutions = pages = pages_of(done.pdf)
    assert (done.returncode, done.stderr) == (0, "")
    assert f"Friday {MARKUP} Class 5 No [2Jpeeking. 2 boards Name" in cover
    assert "A worked example" in rules
    assert "1. Ёлка 5×5 5x5-a Start at the top. Name Time" in first
    assert pack_of(read_listing(PACK))[0].boards[1].code in second
    assert "Solution 1. Ёлка Solution 2." in solutions
    assert all(page.startswith(f"Friday {MARKUP} {n}") for n, page in enumerate(pages[1:], 2))


def test_a_title_makes_a_booklet_of_any_boards(command):
    pages = pages_of(command("5", "--count", "4", "--per-page", "4", "--title", "Пятница").pdf)
    assert (len(pages), "Пятница 4 boards" in pages[0]) == (4, True)


def test_a_list_with_no_title_is_still_loose_sheets(command):
    assert len(pages_of(command("-", stdin="5x5-a\n5x5-b\n").pdf)) == 2


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["5", "--title", "a" * 61], 2, "at most 60 characters"),
        (["5", "--title", " "], 2, "--title"),
        (["5", KNOWN["no-solution"].id, "--title", "A"], 1, "Board 2: This board has no solution"),
        (["# Pack: A\n5\nHello \x1b[2Jb\n6"], 2, "line 3: “Hello <U+001B>[2Jb” names no board"),
        (["frydai.txt"], 2, "There is no file “frydai.txt”"),
    ],
)
def test_a_refusal_is_one_harmless_line(command, arguments, status, said):
    done = command(*arguments)
    assert (done.returncode, done.pdf, done.stderr[:-1].isprintable()) == (status, None, True)
    assert said in done.stderr


def test_other_commands_take_a_pack_as_a_list_and_print_none_of_its_words():
    done = netpuzzle("solve", "-", stdin=PACK.encode())
    assert ([line[:4] for line in done.stdout.splitlines()], done.stderr) == (["5x5:", "hex5"], "")


@pytest.mark.parametrize(
    ("name", "asides"),
    [("5-a", []), ("5w-a", ["Wrapped boards"]), ("5+walls-a", ["row of bricks"])],
)
def test_the_rules_speak_of_wrap_and_walls_only_where_they_occur(name, asides):
    rules = pages_of(printed(name, cover=Labels())[0])[1]
    assert [each for each in ("Wrapped boards", "row of bricks") if each in rules] == asides


def test_the_examples_in_the_rules_are_true():
    assert solve(board(booklet.EXAMPLE)) == [board(booklet.EXAMPLE_SOLVED).tiles]
    assert Flow(board(booklet.WRAPPED_EXAMPLE)).solved
    assert Flow(board(booklet.WALLED_EXAMPLE)).solved


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("paper", "per_page"), [(PAPERS[0], 1), (PAPERS[1], max(LAYOUTS))])
def test_the_longest_words_stay_inside_the_margins(language, paper, per_page):
    longest, names = Labels("Ж" * 60, "Ж" * 40, "Жж " * 93), ["hex5w+walls+holes-a"] * per_page
    options = {"labels": [longest] * per_page, "paper": paper, "per_page": per_page}
    content, _ = printed(*names, language=language, cover=longest, **options)
    for page in 1, 2, 3, 4:
        inked = picture_of(content, page, dots_an_inch=25) < 250  # A dot is about a millimetre.
        assert inked.sum() == inked[11:-11, 11:-11].sum() > 0


def test_an_imported_board_is_captioned_with_its_comment_and_not_with_hex(command):
    fields = as_hexapipes(board("hex15-a")) | {"comment": "From its maker"}
    assert pages_of(command(json.dumps(fields)).pdf) == ["1. Hexagons 15×15 From its maker"]


def test_a_solved_board_is_printed_scrambled():
    start = board("5-a")
    solved = Board(start.grid, solve(start)[0])
    content, _ = printed(codes.game_id(solved))
    [code] = scanned(content)
    assert (fingerprint(board(code)), Flow(board(code)).solved) == (fingerprint(start), False)
    assert np.array_equal(picture_of(content), picture_of(printed(code)[0]))


def test_a_wall_is_hollow_where_a_pipe_is_solid():
    document = Document("a4", "")
    document.pdf.add_page()
    draw_solution(document.pdf, board(booklet.WALLED_EXAMPLE), Room(0j, 90 + 90j))
    dots = picture_of(bytes(document.pdf.output()), dots_an_inch=254)  # Ten make a millimetre.
    across_the_wall, across_a_pipe = dots[270:331, 450], dots[120:181, 450]
    assert (across_the_wall[30], across_a_pipe[30]) == (255, 0)
    assert across_the_wall[:30].min() == across_the_wall[30:].min() == 0


def test_tiles_too_small_to_write_in_get_a_warning_that_names_their_boards():
    assert printed("5-a", "rhombi12-a")[1] == []
    [warning] = printed("5-a", "rhombi12-a", per_page=4)[1]
    assert "too small to write in: 2. Try fewer to a page" in warning
    assert "even on a whole page: 1." in printed("50-a")[1][0]


def test_an_ambiguous_board_is_flagged_in_the_terminal_and_on_both_its_pages(command):
    done = command("5", KNOWN["four-solutions"].id, "--solutions")
    assert done.returncode == 0
    assert "Board 2: This board has more than one solution." in done.stderr
    pages = pages_of(done.pdf)
    assert ["more than one solution" in page for page in pages] == [False, True, False, False]
    assert "one of several" in pages[3]


def test_the_qr_code_holds_a_link_to_the_hosted_page_once_that_is_set(command, home):
    store = Store(home)
    with closing(store):
        store.preferences.change("page_address", "https://example.org/net")
    [link] = scanned(command("hex7-a").pdf)
    assert link.startswith("https://example.org/net/#board=")
    assert codes.parse_any(link)[:2] == puzzle("hex7-a")


def test_a_booklet_without_solutions_does_not_speak_of_them(command):
    whole, copy = (
        command("5-a", "--title", "T"),
        command("5-a", "--title", "T", "--no-solutions", "--force"),
    )
    assert "solutions are at the back" in " ".join(" ".join(pages_of(whole.pdf)).split())
    assert len(pages_of(copy.pdf)) == len(pages_of(whole.pdf)) - 1
    assert "olution" not in " ".join(pages_of(copy.pdf))
    assert all(name in pages_of(copy.pdf)[1] for name in ("the source", "straight", "cross"))
    assert scanned(copy.pdf, page=3) == []  # With no hosted page, a camera could open nothing.


def test_a_sign_that_the_font_lacks_is_left_out_and_told(command):
    done = command("-", stdin="# Pack: Fun 🎉\n# Title: Cat 🐱\ufe0f nap\n5-a")
    assert "1. Cat nap" in pages_of(done.pdf)[2]
    assert done.stderr.count("Signs that the font lacks") == 2


def test_a_name_for_another_kind_of_file_is_refused(tmp_path):
    done = netpuzzle("print", "5", "--output", tmp_path / "x.png")
    assert (done.returncode, list(tmp_path.glob("x.*"))) == (2, [])
    assert "Name the file x.pdf" in done.stderr


def test_a_drawing_changes_the_printed_answer_and_not_the_puzzle():
    plain, drawn = (
        printed("3x3:2d49fc222", labels=[Labels(drawing=drawing)], has_solutions=True)[0]
        for drawing in ("", "010500000000000000")
    )
    assert (picture_of(plain, 1) == picture_of(drawn, 1)).all()
    assert (picture_of(plain, 2) != picture_of(drawn, 2)).any()


def test_a_pack_is_refused_at_the_board_that_takes_it_over_its_tiles(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr("netpuzzle.cli.print_boards.MOST_TILES", 60)
    options = {"title": None, "solutions": False, "no_solutions": False, "force": False, "count": 1}
    arguments = Namespace(
        operands=["# Pack: A\n5-a\n5-b\n5-c"], output=tmp_path / "a.pdf", **options
    )
    assert print_boards.run(arguments, "en") == 2
    assert "line 4: A pack holds at most a million tiles" in capsys.readouterr().err
