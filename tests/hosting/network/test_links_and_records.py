"""Links as people paste them, and a table's record as people copy and edit it."""

import re
import shutil

import ifaddr
import pytest

from game.cli import main
from game.errors import BadInput
from game.hosting.network.links import Address, link_in
from game.hosting.network.own_table import reach_of
from game.hosting.network.resume import resume_table
from tests.hosting.network.tables import laid_on_disk, lay

LINK = "ws://example.test:8642/" + "3f9c" * 10


@pytest.mark.parametrize(
    "pasted",
    [
        *(
            form.format(LINK)
            for form in (" {}\n", "<{}>", "blue: {}.", '"{}/"', "_{}_", "[{0}]({0})", "{}\nface")
        ),
        LINK.upper(),
        f"> {LINK[:50]}\r\n> {LINK[50:]}",
        f"\u200e{LINK[:30]}\u00ad{LINK[30:50]}\u200b{LINK[50:]}\u00a0",
        LINK.replace(":", "\uff1a"),
    ],
)
def test_a_link_is_found_in_what_people_paste(pasted):
    assert link_in(pasted) == LINK


def test_several_links_are_not_guessed_between():
    with pytest.raises(BadInput, match="holds 2 links"):
        link_in(f"blue {LINK}\nred {LINK[:-1]}0")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (r'"token":"\w+"', '"token":""', "is damaged"),
        (r'"token":"\w+"', f'"token":"{"a" * 40}"', "a link twice"),
        ('"red"', '"pink"', "other sides than its battle"),
        ('"easy"', '"genius"', 'no player "genius"'),
        ('"address":null', '"address":{"port":70000}', "is damaged"),
    ],
)
def test_a_record_that_cannot_be_served_is_named(old, new, words, tmp_path):
    path = laid_on_disk(lay(tmp_path, red="easy")).files.record_path
    path.write_text(re.sub(old, new, path.read_text()))
    with pytest.raises(BadInput, match=words):
        resume_table(path)


def test_a_record_that_notepad_has_saved_is_read(tmp_path):
    table = laid_on_disk(lay(tmp_path))
    path = table.files.record_path
    path.write_text(path.read_text() + "\r\n", encoding="utf-8-sig")
    assert resume_table(path).record == table.record


def test_a_copy_of_a_table_is_not_served_under_the_same_links(tmp_path, capsys):
    files = laid_on_disk(lay(tmp_path)).files
    for path in (files.record_path, files.save_path):
        shutil.copy(path, path.with_stem("copy"))
    assert main(["serve", "--port", "0", "--save-dir", str(tmp_path)]) == 2
    assert "copy.table: This table's record is a copy of another's" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("host", "base"), [("0.0.0.0", "ws://192.0.2.7:8642/"), ("::", "ws://[2001:db8::7]:8642/")]
)
def test_a_link_for_every_address_has_one_of_the_kind_that_is_listened_on(host, base, monkeypatch):
    ips = ["127.0.0.1", ("fe80::1", 0, 2), "192.0.2.7", ("2001:db8::7", 0, 0)]
    adapter = ifaddr.Adapter("card", "card", [ifaddr.IP(ip, 24, "card") for ip in ips])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    assert Address(host).base() == base


@pytest.mark.parametrize(("host", "own"), [("0.0.0.0", "127.0.0.1"), ("::", "[::1]"), ("::1", "[::1]")])
def test_a_window_joins_its_own_table_by_the_kind_of_address_that_is_listened_on(host, own):
    assert Address(host).from_here().base() == f"ws://{own}:8642/"


@pytest.mark.parametrize("host", ["127.0.0.1", "::1", "localhost"])
def test_a_table_on_loopback_is_not_said_to_be_open(host):
    assert reach_of(Address(host)).startswith("Only this machine can join")
