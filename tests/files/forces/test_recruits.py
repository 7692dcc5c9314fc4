"""Spreadsheets of recruits, as they are really saved."""

import csv
from io import StringIO

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from game.errors import BadInput
from game.files.forces.recruits import read_recruits

SHEET = "Name,Endurance,Gun Combat,Melee\nZoë,10,3,0\nDune,7,2,\n"
RECRUITS = [("Zoë", 10, {"Gun Combat": 3, "Melee": 0}), ("Dune", 7, {"Gun Combat": 2})]


@pytest.fixture
def read(tmp_path):
    def run(text, encoding="utf-8"):
        (tmp_path / "sheet.csv").write_bytes(text.encode(encoding))
        return read_recruits(tmp_path / "sheet.csv")

    return run


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_separators_and_encodings_under_a_title_with_empty_rows(read, separator, encoding):
    text = "First Squad,,,\n\n" + SHEET.replace("\nDune", "\n,,,\nDune") + "\n,,,\n"
    recruits, warnings = read(text.replace(",", separator).replace("\n", "\r\n"), encoding)
    assert recruits == RECRUITS
    assert ["Windows-1252" in warning for warning in warnings] == [True] * (encoding == "cp1252")


@pytest.mark.parametrize(
    "text",
    [
        "NAME,endurance,Gun Combat,Melee\rZoë,10,3,0\rDune,7,2",
        "sep=;\nName;END;Gun Combat;Melee\nZoë;10,0;3,00;0\nDune;7;+2;-\n",
        '"Melee", "Name", "Gun Combat", "Endurance"\n"0", " Zoë ", "3", "10"\n"\u22123", "Dune", '
        '"2", "7.0"\n',
        "Name,Endurance,Gun Combat,Melee\nZoë,1.0E+01,3.00E+00,0.0E+00\nDune,7e0,2,\n",
        "Name;Endurance;Gun Combat;Melee\nZoë;1,0E+01;3;0\nDune;7;2,0E+00;\n",
        "Ｎａｍｅ,Endurance,Gun Combat,Melee\nZoë,１０,３,0\nDune,7,2,\n",
        ",Name,Endurance,Gun Combat,Melee,\n,Zoë,10,3,0,\n,Dune,7,2,n/a,\n",
    ],
)
def test_other_ways_to_write_the_same(read, text):
    assert read(text) == (RECRUITS, [])


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(note=st.lists(st.sampled_from([",", ";", "\t", '"', "\r\n", " ", "name", "end", "1"])).map("".join))
@example(note="tall, quiet, brave\r\nfrom the coast")
@example(note="a;b;c\td\te\r\nf")
@example(note=",name,endurance,")
def test_any_note_that_a_csv_writer_quotes_is_read_past(read, separator, quoting, note):
    sheet = StringIO()
    rows = [
        ["First, second; third\r\nsquad, all"],
        ["Name", "Notes", "Endurance"],
        ["Ash", f"x{note}", 7],
        ["Dune", "y", 8],
    ]
    csv.writer(sheet, delimiter=separator, quoting=quoting).writerows(rows)
    assert read(sheet.getvalue())[0] == [("Ash", 7, {}), ("Dune", 8, {})]


def test_a_quotation_mark_left_open_in_the_last_column_loses_no_recruit_in_silence(read):
    with pytest.raises(BadInput, match="row 2 opens a quotation mark"):
        read('Name,Endurance,Notes\nAsh,7,"tall\nDune,8,short\nFern,9,"quiet"\n')


def test_a_row_over_the_limit_is_named(read):
    with pytest.raises(BadInput, match="row 2 is over the limit of 100,000"):
        read('Name,Endurance,Notes\nAsh,7,"' + "line\n" * 30_000 + '"\n')


def test_names_stay_as_they_are(read):
    recruits, _ = read('Name,Endurance\n"Ash, Jr",7\n=1+1,7\nAsh,7\nAsh,7\n')
    assert [recruit.name for recruit in recruits] == ["Ash, Jr", "=1+1", "Ash", "Ash"]


@pytest.mark.parametrize(
    ("heading", "cell"), [("Rank", "Private"), ("Age", "3{}"), ("No.", "{}"), ("#", "{}")]
)
def test_a_column_of_notes_is_left_out_with_a_warning(read, heading, cell):
    rows = "".join(f"{cell.format(number)},Ash,7,1\n" for number in range(1, 21))
    recruits, (warning,) = read(f"{heading},Name,Endurance,Recon\n{rows}")
    assert recruits == [("Ash", 7, {"Recon": 1})] * 20
    assert f'"{heading}"' in warning


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Ash,strong,1,1", 'endurance should be a whole number from 1 to 99, but is "strong"'),
        ("Ash,7.5,1,1", '"7.5"'),
        ("Ash,,1,1", "is empty"),
        ("Ash,7,good,1", "Ash's Gun Combat"),
        ("Ash,7,1,16", "from 0 to 15"),
        (",7,1,1", "name is missing"),
        ("Ash,7,1,1,2", "no heading"),
        ("Name,Endurance,Gun Combat,Melee", "should be a whole number"),
        ("Total,17,5,0", "sums up"),
        ('"Ash,7,1,1', "quotation mark"),
    ],
)
def test_a_bad_row_is_named_by_the_number_that_the_spreadsheet_shows(read, row, cause):
    with pytest.raises(BadInput, match=f"[Rr]ow 6.*{cause}"):
        read(f"Title\n\n{SHEET}{row}\nFern,9,1,1\n")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No row has the headings"),
        ("Name,Gun Combat\nAsh,1\n", "No row has the headings"),
        ("PK\x03\x04\x00\x00", "Save it as CSV"),
        ("Name,Endurance\n,\n", "no recruits"),
        ("Name,Endurance,Melee,MELEE\nAsh,7,1,2\n", '"MELEE" twice'),
    ],
)
def test_a_sheet_that_cannot_be_used(read, text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text)
