import threading
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from netpuzzle.phone import hint_route


@pytest.mark.parametrize(("quick_seconds", "answer"), [(0, None), (60, "a hint")])
def test_a_request_waits_behind_a_quick_hint_but_not_a_slow_one(monkeypatch, quick_seconds, answer):
    route, began, may_end = hint_route.HintRoute(), threading.Event(), threading.Event()
    monkeypatch.setattr(hint_route, "QUICK_SECONDS", quick_seconds)
    monkeypatch.setattr(route, "_hint", lambda *_: (began.set(), may_end.wait(20), "a hint")[2])
    with ThreadPoolExecutor() as pool:
        pool.submit(route.answer, None, 0, None)
        began.wait(20)
        second = pool.submit(route.answer, None, 0, None)
        wait([second], timeout=0.2 if answer else 20)
        may_end.set()
        assert second.result() == answer
