import pytest
from hypothesis import settings

from netpuzzle.storage.store import Store
from tests.support.desk import Desk
from tests.support.desktop import Desktop

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=200
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets an empty data folder and an English system."""
    monkeypatch.setenv("NETPUZZLE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("HOME", str(tmp_path))  # Work that cannot be saved is put there.
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.setenv("LANGUAGE", "en")
    return tmp_path / "home"


@pytest.fixture
def launch(home):
    """Opens the data folder, as one more window would."""
    stores = []

    def launch(**overrides):
        for store in stores:
            store.flush()
        stores.append(Store(home, **overrides))
        return stores[-1]

    yield launch
    for store in stores:
        store.close()


@pytest.fixture
def computer(tmp_path):
    """Opens the data folder of the computer with a given name, as one more window there would."""
    stores = []

    def computer(name):
        stores.append(Store(tmp_path / name / "data"))
        return stores[-1]

    yield computer
    for store in stores:
        store.close()


@pytest.fixture(scope="session")
def browser():
    from tests.support.browser import chromium  # not at the top: under Wine there is no Playwright

    with chromium() as browser:
        yield browser


@pytest.fixture
def phones(browser):
    from tests.support.browser import Phones

    phones = Phones(browser)
    yield phones
    phones.close()
    assert not phones.errors


@pytest.fixture
def desk(home):
    desk = Desk(home)
    yield desk
    desk.close()


@pytest.fixture(scope="session")
def screen():
    desktop = Desktop()
    yield desktop
    desktop.close()


@pytest.fixture
def desktop(screen):
    yield screen
    screen.kill_games()
