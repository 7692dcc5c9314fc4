"""Comparing names as people mean them, however they were typed or stored."""

from unicodedata import normalize


def folded(name: str) -> str:
    """Return a name for comparing: in one case, and with accents joined to their letters.

    A keyboard gives "é" as one character, and a Mac's files often hold it as two.
    """
    return normalize("NFC", name).strip().casefold()
