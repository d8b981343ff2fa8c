"""Opens the stored data for a command that only reads it."""

from netpuzzle.storage.folders import default_folder
from netpuzzle.storage.store import Store


def open_store() -> Store:
    """Raise Problem if the data cannot be read, rather than pass it off as empty."""
    store = Store(default_folder())
    failure = store.database.failure
    if failure and not store.database.is_loaded:
        store.close()
        raise failure
    return store
