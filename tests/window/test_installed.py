import subprocess
import sys
import zipfile
from pathlib import Path

from tests.support.programs import eventually

ROOT = Path(__file__).parents[2]


def test_the_wheel_runs_away_from_the_checkout_with_its_fonts_and_translations(desktop, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(site := tmp_path / "site")
    assert (site / "netpuzzle/assets/fonts/OFL.txt").exists()
    script = (
        "from netpuzzle import cli, resources;"
        f"assert resources.ASSETS.is_relative_to({str(site)!r});"
        "cli.main()"
    )
    player = desktop.start(
        "3x3:2d49fc222",
        "--lang",
        "ru",
        command=[sys.executable, "-c", script],
        PYTHONPATH=str(site),
    )
    player.keys("m", "Escape", "Return", "space")
    eventually(lambda: player.title.endswith("Решено"))
