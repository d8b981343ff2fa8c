"""The system's clipboard, which may hold anything or be out of reach."""

import pygame

from netpuzzle.problem import Problem


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError) as error:
        raise Problem("clipboard.unreadable") from error


def copy(text: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except (pygame.error, ValueError) as error:
        raise Problem("clipboard.unwritable") from error
