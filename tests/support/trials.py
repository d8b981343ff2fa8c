import pytest


def first_of(values, count):
    """Make parameters of which the first few always run, and the others only as long trials."""
    marks = [()] * count + [pytest.mark.long] * len(values)
    return [pytest.param(value, marks=mark) for value, mark in zip(values, marks, strict=False)]
