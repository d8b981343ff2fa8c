"""Something to tell the player, kept as data until it is shown in their language."""


class Message:
    """`key` names a text in the catalogues. `values` fill its blanks, and may be Messages."""

    def __init__(self, key: str, **values: object) -> None:
        self.key, self.values = key, values
