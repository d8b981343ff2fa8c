"""The pictures on the packs' buttons, drawn as in `ui/icons.py`."""

from netpuzzle.ui.kit.icons import drawn

UP = drawn([[-7 + 3j, -4j, 7 + 3j]], [])
DOWN = drawn([[-7 - 3j, 4j, 7 - 3j]], [])
ARRANGE = drawn(
    [[-4 + 8j, -4 - 8j], [-8 - 4j, -4 - 8j, -4j], [4 - 8j, 4 + 8j], [4j, 4 + 8j, 8 + 4j]], []
)
SAVE = drawn([[-8j, 3j], [-4.5 - 1j, 3.5j, 4.5 - 1j], [-8 + 4j, -8 + 8j, 8 + 8j, 8 + 4j]], [])
PRINT = drawn(
    [
        [-5 - 3j, -5 - 8.5j, 5 - 8.5j, 5 - 3j],
        [-5 + 5j, -9 + 5j, -9 - 3j, 9 - 3j, 9 + 5j, 5 + 5j],
        [-5 + 2j, 5 + 2j, 5 + 8.5j, -5 + 8.5j, -5 + 2j],
    ],
    [],
)
