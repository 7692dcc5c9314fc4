"""Naming key presses, so that a shortcut works on any keyboard layout and only with its own modifiers."""

import string

import pygame

# What a US keyboard has in each place.
_BY_PLACE = {
    **{getattr(pygame, f"KSCAN_{key.upper()}"): ord(key) for key in string.ascii_lowercase + string.digits},
    pygame.KSCAN_MINUS: pygame.K_MINUS,
    pygame.KSCAN_EQUALS: pygame.K_EQUALS,
    pygame.KSCAN_COMMA: pygame.K_COMMA,
    pygame.KSCAN_PERIOD: pygame.K_PERIOD,
}
_OTHER_SCRIPTS = range(0x370, 0x110000)  # Greek is the first after Latin
_SIGNS = {"+", "=", "-", ",", "."}
_SAME_KEY = {"enter": "return", "=": "+"}
_SAME_SHORTCUT = {"ctrl+shift+z": "ctrl+y", "alt+return": "f11"}


def in_latin(event: pygame.Event) -> pygame.Event:
    """Return a key event in which a letter of another script has become the Latin key in its place."""
    place = getattr(event, "scancode", None)
    # Greek and Hebrew keyboards have a sign where Q is.
    foreign = event.key in _OTHER_SCRIPTS or (
        place == pygame.KSCAN_Q and event.key in (pygame.K_SEMICOLON, pygame.K_SLASH)
    )
    if foreign and place in _BY_PLACE:
        return pygame.Event(event.type, event.dict | {"key": _BY_PLACE[place]})
    return event


def key_of(event: pygame.Event) -> str:
    """Return the shortcut that was pressed, such as "ctrl+z" or "shift+tab". Command counts as Ctrl."""
    ctrl = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
    typed = getattr(event, "unicode", None)
    # A sign goes by what is typed: the French - and the Czech + are on digits' keys.
    name = typed if typed in _SIGNS and not ctrl else _name_of(event)
    name = _SAME_KEY.get(name, name)
    # Some layouts need Shift to type a digit or a sign, so there it is no modifier.
    shift = event.mod & pygame.KMOD_SHIFT and not (name in _SIGNS or name.isdigit())
    held = {"ctrl": ctrl, "alt": event.mod & pygame.KMOD_ALT, "shift": shift}
    shortcut = "+".join([*(modifier for modifier, down in held.items() if down), name])
    return _SAME_SHORTCUT.get(shortcut, shortcut)


def digit_of(event: pygame.Event) -> str | None:
    """Return the digit on the key, even if the layout types a sign with it."""
    name = _name_of(event)
    commanding = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META | pygame.KMOD_ALT)
    return name if name.isdigit() and not commanding else None


def _name_of(event: pygame.Event) -> str:
    """Return the key's name, which is the same on the keypad: pygame puts those in brackets."""
    name = pygame.key.name(event.key)
    return name.strip("[]") or name
