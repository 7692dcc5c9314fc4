"""A spreadsheet of recruits, as spreadsheets really save it."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice, zip_longest
from pathlib import Path

from game.errors import BadInput
from game.files.base.disk import decode_text, read_bytes
from game.files.base.validate import whole_number_in
from game.rules.mercenary.force_file import (
    MOST_ENDURANCE,
    MOST_LEVEL,
    MOST_MEMBERS,
    Recruit,
    is_one_of,
    skill_key,
)

_NAME, _ENDURANCE = ("name", "names", "recruit", "recruit name", "full name"), ("endurance", "end")
_UNSKILLED = ("", "-", "–", "—", "none", "n/a", "-3", "−3")
_SERIALS = ("#", "no", "nr", "number", "id", "row")
_SUMS = ("total", "totals", "sum", "average", "mean")
_MOST_TITLE_ROWS = 200
_MOST_ROWS = 2**20  # a spreadsheet can save that many, all but a few of them empty
_LONGEST_ROW = 100_000
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how .xlsx and .ods begin, and .xls
Row = tuple[int, list[str]]  # its number, as the spreadsheet shows it, and its cells


def read_recruits(path: Path, battle_skills: Sequence[str] = ()) -> tuple[list[Recruit], list[str]]:
    """Return the recruits, and any warnings."""
    data = read_bytes(path)
    if data.startswith(_WORKBOOKS):
        raise BadInput("This is a workbook. Save it as CSV.", path)
    text, warning = decode_text(data, path)
    if text.count("\n") > _MOST_ROWS:
        raise BadInput(f"There are more rows than the limit of {MOST_MEMBERS:,} recruits in a unit.", path)
    try:
        (heading_row, headings), rows = _table(text, path)
    except csv.Error as error:
        raise BadInput(f"This cannot be read as a spreadsheet: {error}. Save it as CSV.", path) from None
    keys = [skill_key(heading) or heading for heading in headings]
    keys = ["name" if key in _NAME else "endurance" if key in _ENDURANCE else key for key in keys]
    repeated = {key for key, times in Counter(keys).items() if key and times > 1}
    if twice := [heading for heading, key in zip(headings, keys, strict=True) if key in repeated]:
        raise BadInput(f'Row {heading_row} has the column "{twice[-1]}" twice. Keep one.', path, heading_row)
    if not rows:
        raise BadInput(f"There are no recruits under the headings in row {heading_row}.", path, heading_row)
    others = [column for column, key in enumerate(keys) if key not in ("", "name", "endurance")]
    serials = [column for column in others if keys[column] in _SERIALS]
    unknown = [column for column in others if not is_one_of(keys[column], battle_skills)]
    notes = sorted({*serials, *(column for column in unknown if _is_notes(rows, column))})
    skills = {column: headings[column] for column in others if column not in notes}
    recruits = []
    for number, cells in rows:
        try:
            recruits.append(_recruit(cells, keys, skills))
        except ValueError as error:
            raise BadInput(f"Row {number}: {error}", path, number) from None
    why = "does not hold skill levels, so it is not used"
    unused = [f'{path}: the column "{headings[column]}" {why}.' for column in notes]
    return recruits, [warning, *unused] if warning else unused


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    """Yield the rows that hold anything. Raises csv.Error."""
    reader = partial(csv.reader, delimiter=delimiter, skipinitialspace=delimiter != "\t")
    written: list[str] = []  # the lines of the row being read
    number = 1

    def lines() -> Iterator[str]:
        for line in re.finditer(rf".{{0,{_LONGEST_ROW}}}\n?", text):
            if not written:
                start = line.start()
            if line.end() - start >= _LONGEST_ROW:
                limit = f"the limit of {_LONGEST_ROW:,} characters"
                raise csv.Error(f"row {number} is over {limit}, or leaves a quotation mark open")
            written.append(line[0])
            yield line[0]

    for cells in reader(lines()):
        # Loose quoting is forgiven, unless it may have swallowed the rows below.
        if len(written) > 1 and any("\n" in cell and cell.count(delimiter) > 1 for cell in cells):
            try:
                next(reader(written, strict=True))
            except csv.Error:
                raise csv.Error(f"row {number} opens a quotation mark that runs on over later rows") from None
        if any(stripped := [cell.strip() for cell in cells]):
            yield number, stripped
        written.clear()
        number += 1


def _headings(rows: Iterator[Row]) -> Row | None:
    """Read past any title, and return the row of headings."""
    for row in islice(rows, _MOST_TITLE_ROWS):
        keys = {skill_key(cell) for cell in row[1]}
        if keys & {*_NAME} and keys & {*_ENDURANCE}:
            return row
    return None


def _table(text: str, path: Path) -> tuple[Row, list[Row]]:
    """Return the headings and the rows under them. The separator is the one that yields headings soonest."""
    tables, errors = [], []
    for delimiter in ",;\t":
        try:
            if headings := _headings(rows := _rows(text, delimiter)):
                tables.append((headings, rows))
        except csv.Error as error:  # under the wrong separator, sound quoting can look broken
            errors.append(error)
    if errors and not tables:
        raise errors[0]
    if not tables:
        advice = "Add one, with a further column for each skill."
        raise BadInput(f'No row has the headings "name" and "endurance". {advice}', path)
    headings, rows = min(tables, key=lambda table: table[0][0])
    below = list(islice(rows, MOST_MEMBERS + 1))
    if len(below) > MOST_MEMBERS:
        raise BadInput(f"There are more recruits than the limit of {MOST_MEMBERS:,} in a unit.", path)
    return headings, below


def _is_notes(rows: Sequence[Row], column: int) -> bool:
    """Return whether most of a column could not be skill levels, as with ranks or ages."""
    values = (cells[column] for _, cells in rows if column < len(cells))
    filled = [cell for cell in values if cell.casefold() not in _UNSKILLED]
    levels = [cell for cell in filled if _number_in(cell, 0, MOST_LEVEL) is not None]
    return 2 * len(levels) < len(filled)


def _number_in(cell: str, low: int, high: int) -> int | None:
    """Return a cell's whole number if it is in a range. Its decimal point may be a comma."""
    number = whole_number_in(cell.replace(",", "."))
    return number if number is not None and low <= number <= high else None


def _whole_number(text: str, what: str, low: int, high: int) -> int:
    if (number := _number_in(text, low, high)) is not None:
        return number
    shown = f'"{text[:40]}"' if text else "empty"
    raise ValueError(f"{what} should be a whole number from {low} to {high}, but is {shown}.")


def _recruit(cells: list[str], keys: list[str], skills: dict[int, str]) -> Recruit:
    if stray := [cell for cell, key in zip_longest(cells, keys) if cell and not key]:
        advice = "If a name holds a comma, put it in quotes."
        raise ValueError(f'"{stray[0][:40]}" is in a column with no heading. {advice}')
    cells = cells + [""] * (len(keys) - len(cells))
    if not (name := cells[keys.index("name")]):
        raise ValueError("the name is missing.")
    if name.casefold().rstrip(":") in _SUMS:
        advice = "Delete it, or give the recruit a fuller name."
        raise ValueError(f'"{name}" looks like a row that sums up the others. {advice}')
    levels = {
        heading: _whole_number(cells[column], f"{name}'s {heading}", 0, MOST_LEVEL)
        for column, heading in skills.items()
        if cells[column].casefold() not in _UNSKILLED
    }
    endurance = _whole_number(cells[keys.index("endurance")], f"{name}'s endurance", 1, MOST_ENDURANCE)
    return Recruit(name, endurance, levels)
