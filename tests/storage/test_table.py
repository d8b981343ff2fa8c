import pytest

from netpuzzle.storage.table import LARGEST, REMOVALS, Damaged


def row_with(revision):
    return REMOVALS.row({"table_name": "games", "row_key": "a", "revision": revision})


@pytest.mark.parametrize("number", [0, LARGEST])
def test_a_number_is_read_up_to_its_limits(number):
    assert row_with(number).revision == number


@pytest.mark.parametrize("value", [-1, LARGEST + 1, 1.0, "1", None])
def test_any_other_value_in_a_number_s_place_is_damage(value):
    with pytest.raises(Damaged):
        row_with(value)
