"""Drafts and packs."""

import pytest

from netpuzzle.codes.labels import Labels
from netpuzzle.storage import drafts, packs
from netpuzzle.storage.drafts import DRAFTS, SavedDraft
from netpuzzle.storage.packs import PackBoard, SavedPack, encoded
from netpuzzle.storage.table import Damaged
from netpuzzle.storage.works import Save, packed
from tests.support.saves import carry

PAIR = SavedDraft("2x2", "01010000", "01040000", "00000000", "00000000", "Пара")
BOARDS = (PackBoard("3x3:2d49fc222", "", "abc", Labels("Ёлка", "Маша", 'A "note"')),)
PACK = SavedPack("Пара", boards=encoded(BOARDS))


@pytest.fixture(params=["drafts", "packs"])
def works(request, computer):
    """Open one more window's works of a kind, on a computer where there is one already."""
    kind, windows = request.param, [first := computer("a")]
    getattr(first, kind).take_in({"drafts": PAIR, "packs": PACK}[kind])

    def works():
        for window in windows:
            window.flush()
        windows.append(computer("a"))
        return getattr(windows[-1], kind)

    return works


def titles(works):
    return [(work.contents.title, work.is_deleted) for work in works.latest_first()]


def renamed(works, work, title):
    return works.save(work.contents._replace(title=title), work.id)


def test_a_work_outlasts_its_window_and_stays_one_work(works):
    for title in "second", "third":
        window = works()
        renamed(window, window.latest_first()[0], title)
    assert titles(works()) == [("third", False)]


def test_two_windows_that_take_turns_from_one_save_keep_a_work_each(works):
    windows = [works(), works()]
    open_in = [window.latest_first()[0] for window in windows]
    for round_ in range(3):
        for number, window in enumerate(windows):
            open_in[number] = renamed(window, open_in[number], f"{number} {round_}")
    assert sorted(titles(works())) == [("0 2", False), ("1 2", False)]


def test_a_stale_window_cannot_delete_anothers_newer_work(works):
    stale, other = works(), works()
    (work,) = stale.latest_first()
    newer = renamed(other, work, "newer")
    stale.set_deleted(work, True)
    assert titles(works()) == [("newer", False)]
    assert works().as_it_stands(work.id) == newer


@pytest.mark.parametrize(
    ("meanwhile", "expected"),
    [("nothing", ["Пара"]), ("delete", ["Пара"]), ("rename", ["Пара", "changed"])],
)
def test_a_file_that_is_opened_again_is_there_once(works, meanwhile, expected):
    window = works()
    (work,) = window.latest_first()
    if meanwhile == "delete":
        window.set_deleted(work, True)
    if meanwhile == "rename":
        renamed(window, work, "changed")
    for _ in range(2):
        window.take_in(work.contents)
    assert titles(works()) == [(title, False) for title in expected]


def test_one_file_opened_on_two_computers_is_one_pack(computer):
    a, b = computer("a"), computer("b")
    a.packs.take_in(PACK)
    renamed(b.packs, b.packs.take_in(PACK), "later")
    b.labels.add("abc", Labels(note="From its maker"))
    assert "1 pack" in carry(b, a)
    assert titles(a.packs) == [("later", False)]
    assert packs.unpack(a.packs.latest_first()[0].contents) == BOARDS
    assert a.labels.of("abc") == Labels(note="From its maker")


@pytest.mark.parametrize("contents", ["", "eJw=", packed([1]), packed(7), packed([*PAIR, 0])])
def test_a_save_that_cannot_be_unpacked_is_left_out(launch, contents):
    store = launch()
    store.database.put((DRAFTS, Save("a", "", 1, contents)))
    assert not store.drafts.latest_first()


@pytest.mark.parametrize(
    "damage",
    [
        {"size": "2x3"},
        {"size": "nonsense"},
        {"shape": "02010000"},
        {"drawn": "1104000"},
        {"drawn": "11040000"},
        {"walls": "00000001"},
    ],
)
def test_a_draft_that_makes_no_sense_is_damaged(damage):
    assert drafts.unpack(PAIR)
    with pytest.raises(Damaged):
        drafts.unpack(PAIR._replace(**damage))


@pytest.mark.parametrize(
    "boards",
    ["", "[]", "7", '[["a"]]', "[[1, 2, 3, 4, 5, 6]]", encoded(BOARDS).replace("abc", r"\ud800")],
)
def test_a_pack_that_makes_no_sense_is_damaged(boards):
    with pytest.raises(Damaged):
        packs.unpack(SavedPack(boards=boards))
