import threading

import pytest

from netpuzzle.codes import Size
from netpuzzle.codes.labels import Labels
from netpuzzle.core.generate import fill as filling
from netpuzzle.core.solver.grades import Grade
from netpuzzle.play.editor import editor as editing
from netpuzzle.play.editor.editor import Editor, from_saved
from netpuzzle.play.editor.presets import preset
from netpuzzle.play.editor.strokes import Brush
from netpuzzle.play.editor.verdict import State
from netpuzzle.play.session.jobs import Jobs
from netpuzzle.words.catalogue import words_in


class Bench:
    def __init__(self, store, side=7):
        self.store, self.jobs = store, Jobs()
        self.editor = Editor(store, self.jobs, preset("whole", Size(side, side)))

    def stroke(self, *slots):
        stroke = self.editor.begin_stroke()
        for slot in slots:
            stroke.reach(slot)
            self.editor.follow_stroke()

    def settle(self):
        self.editor.catch_up()
        while self.jobs.current:
            self.jobs.current.ended.wait()
            self.jobs.poll()
            self.editor.catch_up()


@pytest.fixture
def held(monkeypatch):
    """Makes a function of the editor wait until the test sets the event."""
    go = threading.Event()

    def hold(name):
        real = getattr(editing, name)
        monkeypatch.setattr(editing, name, lambda *values: go.wait() and real(*values))
        return go

    yield hold
    go.set()


def test_a_stroke_is_one_step_for_undo_and_is_saved_as_it_ends(launch):
    bench = Bench(launch())
    editor, whole = bench.editor, bench.editor.draft
    assert not bench.store.drafts.latest_first()
    bench.stroke(0, 1, 2)
    editor.end_stroke()
    cut = editor.draft
    assert [from_saved(saved.contents) for saved in launch().drafts.latest_first()] == [cut]
    editor.undo()
    assert (editor.draft, editor.can_undo) == (whole, False)
    editor.redo()
    assert (editor.draft, editor.can_redo) == (cut, False)


def test_undo_goes_on_through_earlier_sittings_so_a_cleared_drawing_comes_back(launch):
    bench = Bench(launch())
    bench.editor.choose_tool(Brush.PIPES)
    drawings = []
    for slots in (0, 2), (14, 16):
        bench.stroke(*slots)
        drawings.append(bench.editor.draft)
    bench.editor.clear_pipes()
    (saved,) = (store := launch()).drafts.latest_first()
    editor = Editor(store, bench.jobs, from_saved(saved.contents), saved.id)
    assert not any(editor.draft.drawn)
    for drawing in reversed(drawings):
        editor.undo()
        assert editor.draft == drawing
    assert not editor.can_undo
    assert [from_saved(each.contents) for each in launch().drafts.latest_first()] == drawings[:1]


def test_two_editors_on_one_draft_take_turns_and_it_stays_one_draft(launch):
    one = Bench(launch())
    one.stroke(0)
    one.editor.end_stroke()
    other = Bench(store := launch())
    other.editor = Editor(store, other.jobs, one.editor.draft, store.drafts.latest_first()[0].id)
    for slot, (maker, watcher) in enumerate([(other, one), (one, other), (other, one)], 1):
        maker.stroke(slot)
        maker.editor.end_stroke()
        watcher.store.flush()
        watcher.editor.follow_the_store()
    (saved,) = launch().drafts.latest_first()
    assert from_saved(saved.contents) == one.editor.draft == other.editor.draft
    assert one.editor.draft.shape[:5] == bytes([0, 0, 0, 0, 1])


def test_a_pipe_that_is_all_taken_back_leaves_nothing_to_undo(launch):
    bench = Bench(launch())
    bench.editor.choose_tool(Brush.PIPES)
    bench.stroke(0, 2, 0)
    assert not bench.editor.can_undo


def test_the_oldest_steps_are_forgotten_but_a_stroke_stays_whole(launch, monkeypatch):
    monkeypatch.setattr(editing, "MOST_UNDOS", 3)
    bench = Bench(launch())
    for row in range(5):
        bench.stroke(7 * row, 7 * row + 1, 7 * row + 2)
    holes = []
    while bench.editor.can_undo:
        bench.editor.undo()
        holes.append(len(bench.editor.draft.grid.holes))
    assert holes == [12, 9, 6]


def test_undo_leaves_the_title_alone(launch):
    bench = Bench(launch())
    bench.stroke(0)
    bench.editor.set_labels(Labels("Home"))
    bench.editor.undo()
    assert (bench.editor.draft.labels.title, bench.editor.draft.grid.holes) == ("Home", set())


def test_a_grade_that_cannot_be_had_is_said_and_the_nearest_board_is_kept(launch, monkeypatch):
    monkeypatch.setattr(filling, "MOST_WORK", 20_000)
    bench = Bench(launch(), side=2)
    bench.editor.grade = Grade.EXPERT
    bench.editor.fill()
    bench.settle()
    assert bench.editor.state is State.SOUND
    assert words_in("en").say(bench.editor.remark).startswith("No expert board turned up")
    bench.editor.undo()
    assert bench.editor.remark is None


def test_drawing_goes_on_while_a_large_draft_waits_for_its_verdict(launch, held):
    bench, go = Bench(launch(), side=30), held("judge")
    for slot in 1, 30:
        bench.stroke(slot)
        bench.editor.catch_up()
    assert (bench.editor.state, bench.editor.draft.grid.holes) == (None, {1, 30})
    go.set()
    bench.settle()
    assert bench.editor.last_verdict.cut_off == [0]


def test_a_stroke_cancels_a_fill_that_is_still_at_work(launch, held):
    bench, go = Bench(launch()), held("fill")
    bench.editor.fill()
    bench.stroke(3)
    go.set()
    bench.settle()
    assert (bench.editor.state, bench.editor.draft.grid.holes) == (State.UNFINISHED, {3})
