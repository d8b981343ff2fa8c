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
    # The LGPL lets a user replace these libraries, so they stay outside the program as source.
    module_collection_mode={"fpdf": "py", "pygame": "py"},
)
# The game never draws with pygame's own font, which is under the GPL.
found.datas = [each for each in found.datas if not each[0].endswith("freesansbold.ttf")]
code, on_windows = PYZ(found.pure), sys.platform == "win32"
programs = [
    EXE(code, found.scripts, exclude_binaries=True, name=name, console=name != "Net",
        icon="net.ico" if on_windows else None)
    for name in (["netpuzzle", "Net"] if on_windows else ["netpuzzle"])
]
COLLECT(*programs, found.binaries, found.datas, name="netpuzzle")
"""
NOTICE = """\
Net is under the MIT licence, and its font, Inter, is under the SIL Open Font License.
The folder "licences" has these and the licences of everything else here.

Net uses two Python libraries that are covered, as is their use, by the GNU Lesser General
Public License. Both are unchanged, and you may replace either with a version of your own.

fpdf2 {fpdf2}, by its contributors: LGPL 3
    In this folder:  _internal/fpdf
    Licence:         licences/fpdf2/LICENSE, with licences/fpdf2/GPL-3.txt
    Source:          https://github.com/py-pdf/fpdf2

pygame-ce {pygame}, by Pete Shinners and the pygame community: LGPL 2.1
    In this folder:  _internal/pygame
    Licence:         licences/pygame-ce/LGPL.txt
    Source:          https://github.com/pygame-community/pygame-ce

Some of the shared libraries that come with pygame-ce and numpy are under the LGPL too, as
their licences say. Each is a file of its own in _internal, and may be replaced likewise.

This software is based in part on the work of the FreeType Team and the Independent JPEG Group.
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
    notice = NOTICE.format(fpdf2=metadata.version("fpdf2"), pygame=metadata.version("pygame-ce"))
    (DIST / "netpuzzle" / "NOTICE.txt").write_text(notice)
    name = f"netpuzzle-{__version__}-{platform.system()}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "gztar"
    print(shutil.make_archive(str(DIST / name), kind, DIST, "netpuzzle"))
    return 0


def copy_licences(folder):
    sources = {"python": python_licence(), **system_licences(folder)}
    for name in {"pyinstaller", *needed_by("netpuzzle")}:
        package = metadata.distribution(name)
        sources[name] = [package.locate_file(f) for f in package.files if is_licence(f)]
    for path in (ROOT / "scripts" / "licences").iterdir():
        sources["fpdf2" if path.name == "GPL-3.txt" else "pygame-ce"].append(path)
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
    """Return the names of the package and of all that it needs, as far as that is installed."""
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
    """On Debian and its kin, find the licences of the system's libraries that were taken in."""
    found = {}
    for library in folder.glob("_internal/lib*.so*") if shutil.which("dpkg") else ():
        owner = subprocess.run(["dpkg", "-S", f"*/{library.name}"], capture_output=True, text=True)
        package = owner.stdout.partition(":")[0]
        if (path := Path("/usr/share/doc") / package / "copyright").is_file():
            found[package] = [path]
    return found


if __name__ == "__main__":
    sys.exit(here() if sys.argv[1:] == ["--here"] else in_its_own_environment())
