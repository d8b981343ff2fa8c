import pytest

from tests.support.rig import Rig


@pytest.fixture
def start(home, monkeypatch):
    """Opens the game on the ready screen."""
    for name in "SDL_VIDEODRIVER", "SDL_AUDIODRIVER":
        monkeypatch.setenv(name, "dummy")
    rigs = []

    def start(*arguments, **settings):
        rigs.append(Rig(home, *arguments, **settings))
        return rigs[-1]

    yield start
    for rig in rigs:
        rig.close()


@pytest.fixture
def play(start):
    def play(*arguments, **settings):
        rig = start(*arguments, **settings)
        rig.keys("return")
        return rig

    return play
