"""Opens the stored data for a command that only reads it."""

from netpuzzle.storage.store import Store, default_folder


def open_store() -> Store:
    """Raise Problem if the data cannot be read, rather than pass it off as empty."""
    store = Store(default_folder())
    failure = store.database.failure
    if failure and not store.database.is_loaded:
        store.database.close()
        raise failure
    return store
