"""Writing a table for a spreadsheet, in which text stays text."""

import csv
import re
from collections.abc import Sequence
from io import StringIO

_NUMBER = re.compile(r"[-+−]?[0-9]+(\.[0-9]+)?%?")
_FORMULA = re.compile(r"\s*[-+=@＝＋－＠]|[\t\r\n]")


def csv_bytes(rows: Sequence[Sequence[str | float]]) -> bytes:
    """Return the rows as CSV, with the byte-order mark without which Excel misreads UTF-8."""
    text = StringIO()
    csv.writer(text).writerows([_csv_cell(value) for value in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _csv_cell(value: str | float) -> str | float:
    if not isinstance(value, str):
        return value
    if _NUMBER.fullmatch(value):
        return value.replace("−", "-")
    return f"'{value}" if _FORMULA.match(value) else value
