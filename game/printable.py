"""Text from users, made safe for a terminal."""

import re

_BREAKS = re.compile(r"\r\n|[\t-\r\x85\u2028\u2029]")
# Control codes, halves of characters, and the marks that reverse the rest of a line.
_CODES = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Return the text as one line, with any code that a terminal would obey spelt out."""
    return _CODES.sub(lambda code: ascii(code[0])[1:-1], _BREAKS.sub(" ", text))
