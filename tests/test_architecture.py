import ast
import sys
from pathlib import Path

import pytest

import netpuzzle

PACKAGE = Path(netpuzzle.__file__).parent
# A part may import only parts of lower layers.
LAYERS = [
    ["problem", "resources", "__init__", "__version__"],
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
