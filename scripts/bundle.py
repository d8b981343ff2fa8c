"""Builds dist/netpuzzle, a folder that runs without Python, and an archive of it.

python3 scripts/bundle.py           makes an environment of its own in build/
python3 scripts/bundle.py --here    uses this Python, which must have the game and PyInstaller
"""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD, DIST = Path("build").absolute(), Path("dist").absolute()
ENTRY = "import sys\nfrom netpuzzle.cli import main\nsys.exit(main())\n"
# On Windows the game is Net.exe, which opens no console, and the commands are netpuzzle.exe.
SPEC = """
import sys
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

found = Analysis(
    ["entry.py"],
    datas=collect_data_files("netpuzzle"),
    hiddenimports=collect_submodules("netpuzzle"),
    excludes=["tkinter", "readline", "setuptools"],
)
code, on_windows = PYZ(found.pure), sys.platform == "win32"
programs = [
    EXE(code, found.scripts, exclude_binaries=True, name=name, console=name != "Net",
        icon="net.ico" if on_windows else None)
    for name in ["netpuzzle", "Net"][: 1 + on_windows]
]
COLLECT(*programs, found.binaries, found.datas, name="netpuzzle")
"""
LICENCE = re.compile("licen[cs]e|copying|notice|ofl|lgpl", re.IGNORECASE)


def in_its_own_environment():
    venv.create(BUILD / "venv", with_pip=True, clear=True)
    python = BUILD / "venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    install = [python, "-m", "pip", "install", "-q", f"{ROOT}[bundle]"]
    return subprocess.call(install) or subprocess.call([python, __file__, "--here"])


def here():
    from netpuzzle import __version__
    from netpuzzle.launcher.windows import icon_file

    BUILD.mkdir(exist_ok=True)
    (BUILD / "entry.py").write_text(ENTRY)
    (BUILD / "net.spec").write_text(SPEC)
    (BUILD / "net.ico").write_bytes(icon_file())
    command = [sys.executable, "-m", "PyInstaller", "-y", "--log-level", "WARN", BUILD / "net.spec"]
    if status := subprocess.call([*command, "--distpath", DIST, "--workpath", BUILD / "work"]):
        return status
    copy_licences(DIST / "netpuzzle")
    name = f"netpuzzle-{__version__}-{platform.system()}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "gztar"
    print(shutil.make_archive(str(DIST / name), kind, DIST, "netpuzzle"))
    return 0


def copy_licences(folder):
    sources = {"python": python_licence(), **system_licences(folder)}
    for name in {"pyinstaller", *needed_by("netpuzzle")}:
        package = metadata.distribution(name)
        sources[name] = [package.locate_file(f) for f in package.files if is_licence(f)]
    sources["pygame-ce"] += (ROOT / "scripts" / "licences").iterdir()
    for name, paths in sources.items():
        if not paths:
            sys.exit(f"No licence was found for {name}.")
        (target := folder / "licences" / name).mkdir(parents=True)
        for number, path in enumerate(paths):
            is_taken = (target / path.name).exists()
            shutil.copyfile(path, target / (f"{number}-{path.name}" if is_taken else path.name))


def is_licence(path):
    return LICENCE.search(path.name) and path.suffix not in (".py", ".pyc")


def needed_by(name):
    """The package and all that it needs, as far as that is installed."""
    try:
        requirements = metadata.requires(name) or []
    except metadata.PackageNotFoundError:
        return set()
    names = (re.match(r"[\w.-]+", each)[0].lower() for each in requirements if "extra" not in each)
    return {name}.union(*map(needed_by, names))


def python_licence():
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return [path for folder in folders for path in folder.glob("LICENSE*.txt")][:1]


def system_licences(folder):
    """On Debian and its kin, of the system's libraries that were taken in."""
    found = {}
    for library in folder.glob("_internal/lib*.so*") if shutil.which("dpkg") else ():
        owner = subprocess.run(["dpkg", "-S", f"*/{library.name}"], capture_output=True, text=True)
        package = owner.stdout.partition(":")[0]
        if (path := Path("/usr/share/doc") / package / "copyright").is_file():
            found[package] = [path]
    return found


if __name__ == "__main__":
    sys.exit(here() if sys.argv[1:] == ["--here"] else in_its_own_environment())
