import pytest

from netpuzzle.ui.kit.controls import TextField
from netpuzzle.ui.kit.events import Key


@pytest.mark.parametrize(
    ("strokes", "text"),
    [
        ("backspace", "abc"),
        ("left left delete", "abd"),
        ("home backspace delete X", "Xbcd"),
        ("home right X end Y delete", "aXbcdY"),
        ("left ctrl+backspace", "d"),
        ("ctrl+a X", "X"),
        ("ctrl+a left X", "abcXd"),
    ],
)
def test_editing(strokes, text):
    field = TextField("abcd", submit=print)
    for stroke in strokes.split():
        name = stroke.removeprefix("ctrl+")
        field.insert(name) if name.isupper() else field.handle(Key(name, ctrl=name != stroke))
    assert field.text == text
