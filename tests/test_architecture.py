import ast
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import netpuzzle

PACKAGE = Path(netpuzzle.__file__).parent
# A part may import only parts of lower layers.
LAYERS = [
    ["message", "resources", "whole_files", "__init__", "__version__"],
    ["problem"],
    ["core"],
    ["codes"],
    ["words"],
    ["storage"],
    ["play"],
    ["phone"],
    ["paper", "launcher"],
    ["ui"],
    ["cli"],
    ["__main__"],
]
LAYER = {part: number for number, parts in enumerate(LAYERS) for part in parts}
# Within a part, a room may import only rooms of lower floors.
ROOMS = {
    "play": ["__init__", "daily learn", "session", "review packs editor", "progress", "practice"],
    "ui": [
        "__init__",
        "kit",
        "board",
        "shell",
        "daily learn practice review progress editor packs settings phone",
        "game home",
        "places",
        "app",
        "launch",
    ],
}
SOURCES = sorted(path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py"))


def imports(source):
    for node in ast.walk(ast.parse((PACKAGE / source).read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("part", sorted(set(LAYER) - {"__version__", "__init__"}))
def test_imports_run_one_way(part):
    sources = [source for source in SOURCES if Path(source.parts[0]).stem == part]
    assert sources
    for source in sources:
        for top, *rest in imports(source):
            if top == "netpuzzle":
                assert rest[0] == part or LAYER[rest[0]] < LAYER[part], source
            elif part == "core":
                assert top in sys.stdlib_module_names - {"os", "pathlib", "random", "time"}, source
            elif top in ("pygame", "numpy"):
                assert part == "ui", source


@pytest.mark.parametrize("part", ROOMS)
def test_a_room_stands_on_lower_rooms_and_never_on_its_neighbours(part):
    floor = {room: number for number, rooms in enumerate(ROOMS[part]) for room in rooms.split()}
    for source in (source for source in SOURCES if source.parts[0] == part):
        room = Path(source.parts[1]).stem
        for name in imports(source):
            if name[:2] == ["netpuzzle", part] and name[2] != room:
                assert floor[name[2]] < floor[room], (source, name)
    assert set(floor) == {Path(each.parts[1]).stem for each in SOURCES if each.parts[0] == part}


def test_a_screen_is_given_what_it_needs_from_the_store():
    reaching = [
        source.as_posix()
        for source in SOURCES
        if source.parts[0] == "ui" and "games.store" in (PACKAGE / source).read_text("utf-8")
    ]
    assert reaching == ["ui/app.py"]


def test_frozen_code_imports_nothing_that_is_free_to_change():
    free = {"hint", "game", "flow", "moves", "commands", "warnings", "assistant", "pointing"}
    in_core = [source for source in SOURCES if source.parts[0] == "core"]
    frozen = [source for source in in_core if Path(source.parts[1]).stem not in free]
    assert Path("core/solver/probe.py") in frozen
    for source in frozen:
        for name in imports(source):
            assert name[:2] != ["netpuzzle", "core"] or name[2] not in free, source


def test_modules_are_loaded_late_only_at_the_named_boundaries():
    late = {
        node.module if isinstance(node, ast.ImportFrom) else node.names[0].name
        for source in SOURCES
        for function in ast.walk(ast.parse((PACKAGE / source).read_text("utf-8")))
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Import | ast.ImportFrom)
    }
    boundaries = "ui.app", "play.session.hinter", "phone.server", "paper.pages"
    assert late == {f"netpuzzle.{name}" for name in boundaries} | {"charset_normalizer"}


@pytest.mark.parametrize("module", ["numpy", "netpuzzle.core.hint"])
def test_home_can_be_shown_before_what_is_slow_has_loaded(module):
    script = f"import sys, netpuzzle.cli.play; sys.exit('{module}' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_no_two_classes_have_one_name():
    names = Counter(
        node.name
        for source in SOURCES
        for node in ast.parse((PACKAGE / source).read_text("utf-8")).body
        if isinstance(node, ast.ClassDef)
    )
    assert [name for name, count in names.items() if count > 1] == []
