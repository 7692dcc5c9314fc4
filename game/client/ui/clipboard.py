"""The desktop's clipboard."""

import pygame

from game.errors import Refusal


def copy(text: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        raise Refusal(f"The clipboard cannot be written: {error}") from None


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError) as error:
        raise Refusal(f"The clipboard cannot be read: {error}") from None
