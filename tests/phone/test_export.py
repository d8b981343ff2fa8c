"""Exporting the page replaces an earlier export whole or not at all, and nobody else's files."""

import os
from pathlib import Path

import pytest

from netpuzzle.phone.export import export_page, exported_files
from netpuzzle.problem import Problem
from tests.support.programs import netpuzzle


def test_export_replaces_its_own_page_but_nobody_elses(tmp_path):
    for _ in range(2):
        assert netpuzzle("export-page", str(tmp_path / "a" / "b")).returncode == 0
    assert {path.name for path in (tmp_path / "a" / "b").iterdir()} == set(exported_files())
    (tmp_path / "index.html").write_text("my home page")
    assert netpuzzle("export-page", str(tmp_path)).returncode == 1
    assert netpuzzle("export-page", str(tmp_path / "index.html")).returncode == 1
    assert (tmp_path / "index.html").read_text() == "my home page"


@pytest.mark.parametrize("failing", ["a write", "a rename"])
def test_a_failed_export_leaves_the_earlier_one_whole(tmp_path, monkeypatch, failing):
    folder, plain_replace = tmp_path / "net", Path.replace
    folder.mkdir()
    earlier = {"index.html": '<meta name="generator" content="netpuzzle">', "main.js": "earlier"}
    for name, text in earlier.items():
        (folder / name).write_text(text)

    def fill_the_disk(_):
        raise OSError(28, "No space left on device")

    def refuse_the_last_file(path, target):
        if target == folder / "worker.js":
            raise PermissionError(13, "Permission denied")
        return plain_replace(path, target)

    if failing == "a write":
        monkeypatch.setattr(os, "fsync", fill_the_disk)
    else:
        monkeypatch.setattr(Path, "replace", refuse_the_last_file)
    with pytest.raises(Problem, match=r"export\.failed"):
        export_page(folder)
    assert {path.name: path.read_text() for path in folder.iterdir()} == earlier


def test_the_index_comes_first_so_that_an_export_cut_short_can_be_finished(tmp_path, monkeypatch):
    placed, plain_replace = [], Path.replace

    def replace(path, target):
        if target.parent == tmp_path:
            placed.append(target.name)
        return plain_replace(path, target)

    monkeypatch.setattr(Path, "replace", replace)
    export_page(tmp_path)
    assert placed[0] == "index.html"


def test_the_files_are_made_in_a_folder_as_open_as_their_own(tmp_path, monkeypatch):
    """On Windows a file keeps the permissions of the folder that it was made in."""
    modes, plain_replace = set(), Path.replace

    def replace(path, target):
        modes.add(path.parent.stat().st_mode)
        return plain_replace(path, target)

    monkeypatch.setattr(Path, "replace", replace)
    export_page(tmp_path / "net")
    assert modes == {(tmp_path / "net").stat().st_mode}
