import json
import os
import signal
import subprocess
import sys
from contextlib import closing

import pytest

from netpuzzle import __version__
from netpuzzle.resources import ASSETS
from netpuzzle.storage.store import Store
from tests.support.boards import KNOWN, SOLVABLE
from tests.support.programs import NETPUZZLE, netpuzzle
from tests.support.saves import begin

ONE = KNOWN["edges-only"]


def test_generate_prints_a_code_and_its_game_id_a_line():
    lines = netpuzzle("generate", "5", "7X7-Ёлка", "--count", "3").stdout.splitlines()
    assert [line[:3] for line in lines] == ["5x5"] * 3 + ["7x7"]
    assert len(set(lines)) == 4
    assert lines[3].startswith("7x7-ёлка\t7x7:")
    again = netpuzzle("generate", *(line.split("\t")[0] for line in lines), PYTHONHASHSEED="7")
    assert again.stdout.splitlines() == lines


def test_generate_feeds_solve():
    done = netpuzzle(
        "solve", "-", "--json", stdin=netpuzzle("generate", "6w", "--count=5").stdout.encode()
    )
    assert [json.loads(line)["solutions"] for line in done.stdout.splitlines()] == [1] * 5
    assert (done.returncode, done.stderr) == (0, "")


def test_solve_answers_every_known_board():
    done = netpuzzle("solve", "--json", *(known.id for known in KNOWN.values()))
    for line, known in zip(done.stdout.splitlines(), KNOWN.values(), strict=True):
        answer = json.loads(line)
        assert set(answer) == {"solutions", "solved", "grade"}
        assert (answer["grade"] is None) == (answer["solutions"] != 1)
        assert answer["solutions"] == min(2, len(known.solutions))
        assert answer["solved"] in (known.solutions or [None])
    assert done.returncode == 1


def test_explain_gives_steps_for_every_tile():
    done = netpuzzle("solve", "--explain", "--json", *(KNOWN[name].id for name in SOLVABLE))
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    steps = [step for answer in answers for step in answer["steps"]]
    assert {step["rule"] for step in steps} == {"edge", "neighbour", "loop", "island", "what-if"}
    assert all(
        set(step) - {"chain"} == {"column", "row", "cell", "rule", "pattern", "text"}
        for step in steps
    )
    assert all(("chain" in s) == (s["rule"] == "what-if" and not s["pattern"]) for s in steps)
    places = {(step["column"], step["row"]) for step in answers[0]["steps"]}
    assert places == {(column, row) for column in range(1, 6) for row in range(1, 6)}
    *story, last = netpuzzle("--lang", "ru", "solve", ONE.id, "--explain").stdout.splitlines()
    assert last == ONE.solutions[0]
    assert all(line.startswith("столбец") for line in story)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_lists_as_people_save_them(encoding, newline):
    text = newline.join([ONE.id, "", "  ", "5x5:12", f'"{ONE.id.upper()}"'])
    done = netpuzzle("solve", "-", stdin=text.encode(encoding))
    assert done.stdout.splitlines() == ONE.solutions * 2
    assert done.stderr == "netpuzzle: line 4: A 5×5 board has 25 tiles, but this game ID has 2.\n"
    assert done.returncode == 2


def test_rubbish_and_other_encodings_are_refused_a_line_at_a_time():
    done = netpuzzle(
        "solve", "-", stdin=b"z" * 2**21 + "\n5x5-ёж\n".encode("cp1251") + ONE.id.encode()
    )
    assert done.stdout.splitlines() == ONE.solutions
    first, second = done.stderr.splitlines()
    assert "line 1: This text is far longer" in first
    assert "line 2: The seed has letters that cannot be read" in second


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["2x2"], 2, "cannot be 2×2"),
        (["solev", "5"], 2, "was not expected"),
        (["solve"], 2, "at least one board"),
        (["solve", "5", "--jsn"], 2, "--jsn is not an option"),
        (["solve", "5", "--json=1"], 2, "takes no value"),
        (["generate", "5", "--count"], 2, "--count needs a value"),
        (["generate", "5", "--count", "0"], 2, "whole number"),
        (["generate", ONE.id], 2, "size or a seed code"),
        (["generate", "7+walls", "--format", "hexapipes"], 1, "has no walls"),
        (["solve", "5", "--format", "xml"], 2, "id, hexapipes"),
        (["generate", "5+expert"], 2, "from 6 to 25 tiles, or from 5 if it wraps"),
        (["generate", "tri12+walls+expert"], 2, "must wrap around"),
        (["generate", "9+tricky+expert"], 2, "not both"),
        (["solve", str(ASSETS / "phone" / "export")], 2, "holds no board"),
        (["--lang", "xx"], 2, "en, ru"),
        (["--lang", "ru", "7x7#1"], 2, "скопируйте"),
        (["share", "--host", "0.0.0.0"], 2, "one IP address"),
        (["share", "--host", "127.0.0.1", "--port", "70000"], 2, "0 to 65535"),
        (["export-page", f"{__file__}/a\nb"], 1, f"test_cli.py{os.sep}a b"),
        (["export-page", __file__, "--lang", "ru"], 1, "на месте папки лежит файл"),
        (["backup"], 2, "Name the backup file"),
        (["restore", "a", "b"], 2, "was not expected"),
        (["backup", f"{__file__}/a"], 1, "Cannot write"),
        (["export-page"], 2, "Name the folder"),
        (["solve", KNOWN["no-solution"].id], 1, "no solution"),
        (["solve", KNOWN["too-many-exits"].id], 1, "50 exits"),
    ],
)
def test_an_error_is_one_sentence_and_a_status(arguments, status, cause):
    done = netpuzzle(*arguments, DISPLAY="", WAYLAND_DISPLAY="", SDL_VIDEODRIVER="")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (status, "", 1)
    assert cause in done.stderr


@pytest.mark.skipif(
    sys.platform != "linux" and "WINEDEBUG" not in os.environ, reason="it always has a screen"
)
def test_without_a_screen_the_game_says_so():
    done = netpuzzle(DISPLAY="", WAYLAND_DISPLAY="", SDL_VIDEODRIVER="")
    assert (done.returncode, done.stderr.count("\n"), "no display" in done.stderr) == (1, 1, True)


def test_ctrl_c_stops_share_though_windows_delivers_it_on_another_thread():
    script = (
        "import os, signal, sys, threading; from netpuzzle.cli import main;"
        "signal.signal(signal.SIGINT, signal.default_int_handler);"
        "press = lambda: (os.read(0, 1), signal.raise_signal(signal.SIGINT));"
        "threading.Thread(target=press, daemon=True).start();"
        "sys.exit(main(['share', '5', '--host', '127.0.0.1']))"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as process:
        try:
            assert any(b"Ctrl+C" in line for line in process.stdout)
            process.communicate(b"\n", timeout=20)
        finally:
            process.kill()
    assert process.returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_share_closes_its_saves_when_it_is_told_to_end(home, name):
    command = [*NETPUZZLE, "share", "5", "--host", "127.0.0.1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert any(b"Ctrl+C" in line for line in process.stdout)
        process.send_signal(getattr(signal, name))
    files = {path.name for path in home.iterdir()}
    assert (process.returncode, files) == (0, {"net.sqlite3", "spare.sqlite3", "phone.json"})


def test_help_and_version():
    assert netpuzzle("--version").stdout == f"netpuzzle {__version__}\n"
    assert "netpuzzle export-page DIR" in netpuzzle("solve", "--help").stdout
    assert "ПАПКА" in netpuzzle("-h", LANGUAGE="", LC_ALL="ru_RU.UTF-8").stdout


def test_a_closed_pipe_is_no_error():
    command = [*NETPUZZLE, "generate", "5", "--count", "1000000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_the_window_loads_neither_the_server_nor_the_pdf_library():
    script = (
        "import sys, netpuzzle.cli, netpuzzle.ui.app as ui;"
        "ui.App.run = lambda app: print(*sys.modules); netpuzzle.cli.main([])"
    )
    no_display = os.environ | {"SDL_VIDEODRIVER": "dummy"}
    modules = subprocess.check_output([sys.executable, "-c", script], env=no_display, text=True)
    assert "pygame" in modules.split()
    assert not {"waitress", "fpdf"} & set(modules.split())


@pytest.mark.parametrize("command", ["solve", "generate"])
def test_a_command_imports_only_what_it_needs(command):
    script = f"import sys, netpuzzle.cli as cli; cli.main(['{command}', '5']); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert f"netpuzzle.cli.{command}" in modules
    assert not {"pygame", "numpy", "waitress", "netpuzzle.storage"} & set(modules)


def test_options_and_boards_come_in_any_order():
    done = netpuzzle("--count", "2", "5", "generate", "--lang=RU", "--", "6")
    assert [line[:3] for line in done.stdout.splitlines()] == ["5x5", "5x5", "6x6", "6x6"]


def test_hexapipes_json_stands_wherever_a_game_id_would(tmp_path):
    made = netpuzzle("generate", "octa5w", "--count", "2", "--format", "hexapipes").stdout
    files = [json.loads(line.split("\t")[1]) for line in made.splitlines()]
    assert [(each["grid"], each["wrap"]) for each in files] == [("octagonal", True)] * 2
    lines = netpuzzle("solve", "-", "--format=hexapipes", stdin=made.encode()).stdout.splitlines()
    (path := tmp_path / "board.json").write_text(json.dumps(files[0], indent=2), "utf-16")
    answer = json.loads(netpuzzle("solve", path, "--json", "--format", "hexapipes").stdout)
    assert answer == {"solutions": 1, "grade": answer["grade"], "solved": json.loads(lines[0])}
    assert answer["solved"]["tiles"] != files[0]["tiles"]


def test_a_steps_cell_is_its_place_among_the_tiles_of_the_file():
    answer = json.loads(
        netpuzzle("solve", "tri6+holes-a", "--json", "--explain", "--format", "hexapipes").stdout
    )
    tiles = answer["solved"]["tiles"]
    assert 0 in tiles
    assert {step["cell"] for step in answer["steps"]} == {n for n, t in enumerate(tiles) if t}


def test_solve_names_the_column_before_the_row():
    steps = json.loads(netpuzzle("solve", "5x3-a", "--json", "--explain").stdout)["steps"]
    assert all(step["cell"] == 5 * (step["row"] - 1) + step["column"] - 1 for step in steps)


def test_a_board_with_a_side_of_two_is_answered_in_the_form_that_it_came_in():
    done = netpuzzle("solve", "5x2:462138de5c", "square5x2:462138de5c")
    assert done.stdout.splitlines() == ["5x2:1c81c17756", "square5x2:1c81c17756"]


@pytest.mark.parametrize(("bad", "answers"), [(99, 2), (100, 1)])
def test_a_list_is_read_no_further_than_its_hundredth_bad_line(bad, answers):
    done = netpuzzle("solve", "-", stdin="\n".join([ONE.id, *["oops"] * bad, ONE.id]).encode())
    assert (done.stdout.splitlines(), done.returncode) == (ONE.solutions * answers, 2)
    assert ("Stopped before line 102" in done.stderr) == (bad == 100)


def test_a_long_stream_with_no_board_is_given_up_too():
    done = netpuzzle("solve", "-", stdin=b"y\n" * 2000)
    assert "The first 1000 lines name no board" in done.stderr.splitlines()[-1]


def test_backup_and_restore_move_a_player_to_another_computer(tmp_path, launch):
    store = launch()
    begin(store, 0, code="5x5-moved")
    store.flush()
    path, elsewhere = tmp_path / "копия", {"NETPUZZLE_HOME": str(tmp_path / "elsewhere")}
    assert "копия" in netpuzzle("backup", path).stdout
    # Typing the wrong one of the two commands must not destroy the backup.
    assert "--force" in netpuzzle("backup", path, **elsewhere).stderr
    first, second = (netpuzzle("restore", path, **elsewhere) for _ in range(2))
    assert (first.returncode, second.returncode) == (0, 0)
    assert ["1 unfinished game" in each.stdout for each in (first, second)] == [True, False]
    with closing(Store(tmp_path / "elsewhere")) as moved:
        assert moved.games.latest().code == "5x5-moved"
    assert netpuzzle("backup", path, "--force").returncode == 0


def test_restoring_a_wrong_file_is_one_sentence():
    done = netpuzzle("restore", __file__)
    assert (done.stdout, done.stderr.count("\n"), "backup" in done.stderr) == ("", 1, True)
    assert done.returncode != 0
