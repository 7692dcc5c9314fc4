"""A spreadsheet of recruits, as spreadsheets really save it."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from game.errors import BadInput
from game.files.text import read_text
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
_NUMBER = re.compile(r"\+?([0-9]{1,9})(?:[.,]0*)?")
_MOST_TITLE_ROWS = 200
_MOST_ROWS, _LONGEST_ROW = (
    2**20,
    100_000,
)  # a spreadsheet can save that many rows, all but a few of them empty
Row = tuple[int, list[str]]  # its number, as the spreadsheet shows it, and its cells


def read_recruits(path: Path, battle_skills: Sequence[str] = ()) -> tuple[list[Recruit], list[str]]:
    """The recruits, and any warnings."""
    text, guessed = read_text(path)
    if text.count("\n") > _MOST_ROWS:
        raise BadInput(f"There are more rows than the limit of {MOST_MEMBERS:,} recruits in a unit.", path)
    try:
        (heading_row, headings), rows = _table(text, path)
    except csv.Error as error:
        raise BadInput(f"This cannot be read as a spreadsheet: {error}. Save it as CSV.", path) from None
    keys = [skill_key(heading) or heading for heading in headings]
    keys = ["name" if key in _NAME else "endurance" if key in _ENDURANCE else key for key in keys]
    repeated = {key for key, times in Counter(keys).items() if key and times > 1}
    if twice := next(
        (heading for heading, key in zip(headings[::-1], keys[::-1], strict=True) if key in repeated), None
    ):
        raise BadInput(f'Row {heading_row} has the column "{twice}" twice. Keep one.', path, heading_row)
    if not rows:
        raise BadInput(f"There are no recruits under the headings in row {heading_row}.", path, heading_row)
    others = [place for place, key in enumerate(keys) if key not in ("", "name", "endurance")]
    notes = [
        place
        for place in others
        if keys[place] in _SERIALS or (not is_one_of(keys[place], battle_skills) and _is_notes(rows, place))
    ]
    skills = {place: headings[place] for place in others if place not in notes}
    recruits = []
    for number, cells in rows:
        try:
            recruits.append(_recruit(cells, keys, skills))
        except ValueError as error:
            raise BadInput(f"Row {number}: {error}", path, number) from None
    unused = [
        f'{path}: the column "{headings[place]}" does not hold skill levels, so it is not used.'
        for place in notes
    ]
    return recruits, [*[guessed] * bool(guessed), *unused]


def _lines(text: str) -> Iterator[str]:
    for line in re.finditer(rf".{{0,{_LONGEST_ROW}}}\n?", text):
        if len(line[0]) >= _LONGEST_ROW:
            raise csv.Error(f"a row is over the limit of {_LONGEST_ROW:,} characters")
        yield line[0]


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    for number, cells in enumerate(
        csv.reader(_lines(text), delimiter=delimiter, skipinitialspace=delimiter != "\t"), 1
    ):
        if any(stripped := [cell.strip() for cell in cells]):
            if any("\n" in cell and cell.count(delimiter) > 1 for cell in stripped):
                raise csv.Error(f"row {number} opens a quotation mark that runs on over later rows")
            yield number, stripped


def _table(text: str, path: Path) -> tuple[Row, list[Row]]:
    """The headings and the rows under them. Whichever separator yields the headings is the right one."""
    for delimiter in ",;\t":
        rows = _rows(text, delimiter)
        for _, row in zip(range(_MOST_TITLE_ROWS), rows, strict=False):
            keys = {skill_key(cell) for cell in row[1]}
            if keys & {*_NAME} and keys & {*_ENDURANCE}:
                below = list(islice(rows, MOST_MEMBERS + 1))
                if len(below) > MOST_MEMBERS:
                    raise BadInput(
                        f"There are more recruits than the limit of {MOST_MEMBERS:,} in a unit.", path
                    )
                return row, below
    advice = (
        "Save it as CSV, not as a workbook."
        if text.startswith("PK")
        else "Add one, with a further column for each skill."
    )
    raise BadInput(f'No row has the headings "name" and "endurance". {advice}', path)


def _is_notes(rows: Sequence[Row], place: int) -> bool:
    """A column such as a rank or an age, most of which could not be levels."""
    filled = [
        cells[place] for _, cells in rows if place < len(cells) and cells[place].casefold() not in _UNSKILLED
    ]
    levels = sum(int(match[1]) <= MOST_LEVEL for cell in filled if (match := _NUMBER.fullmatch(cell)))
    return 2 * levels < len(filled)


def _figure(text: str, what: str, low: int, high: int) -> int:
    if (match := _NUMBER.fullmatch(text)) and low <= int(match[1]) <= high:
        return int(match[1])
    shown = f'"{text[:40]}"' if text else "empty"
    raise ValueError(f"{what} should be a whole number from {low} to {high}, but is {shown}.")


def _recruit(cells: list[str], keys: list[str], skills: dict[int, str]) -> Recruit:
    if stray := next(
        (cell for place, cell in enumerate(cells) if cell and (place >= len(keys) or not keys[place])), ""
    ):
        raise ValueError(
            f'"{stray[:40]}" is in a column with no heading. If a name holds a comma, put it in quotes.'
        )
    cells = cells + [""] * (len(keys) - len(cells))
    if not (name := cells[keys.index("name")]):
        raise ValueError("the name is missing.")
    if name.casefold().rstrip(":") in _SUMS:
        raise ValueError(
            f'"{name}" looks like a row that sums up the others. Delete it, or give the recruit a '
            "fuller name."
        )
    levels = {
        heading: _figure(cells[place], f"{name}'s {heading}", 0, MOST_LEVEL)
        for place, heading in skills.items()
        if cells[place].casefold() not in _UNSKILLED
    }
    return Recruit(
        name, _figure(cells[keys.index("endurance")], f"{name}'s endurance", 1, MOST_ENDURANCE), levels
    )
