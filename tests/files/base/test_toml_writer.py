import tomllib

from hypothesis import given
from hypothesis import strategies as st

from game.files.base.toml_writer import toml_text

LETTERS = "a .#=[]'\t\x1b\x00\x7f\u2028é漢😀"  # all of Unicode would cost seconds in building its tables
SCALARS = st.one_of(
    st.booleans(), st.integers(-(10**9), 10**9), st.text(LETTERS), st.text('a\n\r"\\', max_size=150)
)
VALUES = st.recursive(
    SCALARS,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(LETTERS, max_size=3), inner, max_size=3)
    ),
    max_leaves=8,
)


@given(st.dictionaries(st.text(LETTERS, max_size=3), VALUES, max_size=3))
def test_whatever_is_written_reads_back_the_same(data):
    assert tomllib.loads(toml_text(data)) == data


def test_it_is_laid_out_as_a_person_would():
    unit = {
        "id": "a",
        "at": (3, 4),
        "name": None,
        "skills": {"Gun Combat": 1},
        "weapons": [{"name": "Rifle"}],
    }
    text = toml_text({"units": [unit], "title": "Брод", "rules": {"move": {"slow": 3}}})
    assert text.split("\n") == [
        'title = "Брод"',
        "",
        "[[units]]",
        'id = "a"',
        "at = [3, 4]",
        'skills = { "Gun Combat" = 1 }',
        'weapons = [{ name = "Rifle" }]',
        "",
        "[rules]",
        "move = { slow = 3 }",
        "",
    ]


def test_long_lists_are_wrapped():
    data = {"of": [f"squad-{number}" for number in range(100)]}
    assert max(map(len, toml_text(data).split("\n"))) <= 110
    assert tomllib.loads(toml_text(data)) == data
