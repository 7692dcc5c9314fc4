"""A campaign at a table: what each seat is sent, what it may ask, and what a restart keeps."""

import json
import shutil
import zlib
from contextlib import closing
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from game.campaign import progress
from game.campaign.save import SavedCampaign, decode_campaign, read_campaign_save
from game.cli import main
from game.client.map.art import BoardArt
from game.engine.commands import COMMIT, RESIGN
from game.engine.state import REFEREE
from game.errors import BadInput
from game.hosting.background import in_the_background
from game.hosting.campaign_seat import Choose, Ready, Rebuild, TakeBack
from game.hosting.messages import AskSummary, Submit
from game.hosting.network.bot import play_seat
from game.hosting.network.camp_messages import (
    AskPastBattle,
    BeginBattle,
    GoOn,
    LookAs,
    SetArmy,
    UndoArmy,
    army_digest,
)
from game.hosting.network.campaign_table import CampaignTable
from game.hosting.network.client import RemoteConnection
from game.hosting.network.guest_line import ask_in
from game.hosting.network.inspector import Inspector, welcome_in
from game.hosting.network.protocol import REFEREE_SEAT, WATCHER, Ask, AskSave, Say, SeatId, SetPlayer
from game.hosting.network.resume import resume_table
from game.plugin.campaign_support import Veteran
from game.plugin.registry import rule_set, rule_set_names
from tests.campaign.kit import begun, carried, foe, fought, own, two_battles, write
from tests.hosting.network.tables import BLUE, RED, ask, served, serving, until
from tests.hosting.network.test_art import own_scenario
from tests.soak.fuzz import damaged

GREEN = SeatId("green")


def road(folder, secret="one", **terms):
    """Write three battles. Blue and red carry their armies on, and green fights only in the last."""
    folder.mkdir(exist_ok=True)
    first = {"units": [own("a", (1, 1)), own("b", (1, 3)), foe("x", (12, 4)), foe("y", (12, 6))]}
    second = {
        "sides": [{"id": "blue"}, {"id": "red", "briefing": f"Red's plan {secret}"}],
        "units": [
            carried("a", (1, 1)),
            foe("x", (12, 4), carried=True),
            foe("z", (12, 1), name=f"Spy {secret}"),
        ],
        "events": [{"when": {"round": 3}, "do": [{"say": f"An ambush {secret}"}]}],
    }
    third = {
        "title": f"Last stand {secret}",
        "sides": [{"id": "blue"}, {"id": "green", "name": "The Hill Folk"}],
        "units": [carried("a", (1, 1)), foe("g", (12, 4), side="green")],
    }
    battles = [
        {"id": "one", "next": "two", "reward": 500, "holds": first},
        {"id": "two", "next": "three", "after": f"It ends {secret}", "holds": second},
        {"id": "three", "story": f"At last {secret}", "holds": third},
    ]
    return write(folder, battles, **terms)


def wound(context):
    for name in "a", "x":
        context.update_unit(context.units[name], force=4)


def after_one(folder, secret="one", **players):
    return fought(begun(road(folder, secret), **players), edit=wound)


def lay(folder, campaign):
    table = CampaignTable.open(SavedCampaign(campaign, None), folder / "tables")
    table.write()
    return table


def restarted(table):
    table.files.close()
    return resume_table(table.files.record_path)


def seated(table, *seats):
    guests = [table.join(seat) for seat in seats]
    for guest in guests:
        table.news(guest)
    return guests


def a_choice(table, side):
    return Choose(next(one.key for one in table.campaign_host.view(side).options if not one.why_not))


def test_between_battles_a_seat_is_sent_the_same_whatever_the_secrets(tmp_path):
    def sent(secret):
        campaign = after_one(tmp_path / secret, secret, green="easy")
        table = lay(tmp_path / secret, campaign)
        listeners, (red, referee) = [table.join(BLUE), table.join(WATCHER)], seated(table, RED, REFEREE_SEAT)
        messages = [table.news(one) for one in listeners]
        if secret == "two":
            army = campaign.camp("red").army
            assert ask(table, referee, SetArmy("red", replace(army, funds=777), army_digest(army))) is None
            assert ask(table, red, a_choice(table, "red")) is None
            assert [table.news(one) for one in listeners] == [None, None]
        ask(table, red, Ready())
        return messages + [table.news(one) for one in listeners]

    assert (messages := sent("one")) == sent("two")
    assert all(messages) and not any(b"green" in one or b"Hill" in one for one in messages)
    assert not any(str(tmp_path).encode() in one for one in messages)


def test_a_choice_is_on_disk_when_it_is_acknowledged_and_is_carried_out_once(tmp_path):
    table = lay(tmp_path, after_one(tmp_path))
    (blue,), choice = seated(table, BLUE), a_choice(table, "blue")
    ask(table, blue, choice, 1)
    ask(table, blue, choice, 2)
    ask(table, blue, TakeBack(), 3)
    once = table.campaign.camp("blue")
    assert json.loads(table.news(blue))["done"] == 3 and len(once.earlier) <= 1
    again = restarted(table)
    assert again.record.seats == table.record.seats
    ask(again, again.join(BLUE), choice, 1)
    ask(again, again.join(BLUE), TakeBack(), 3)
    assert again.campaign.camp("blue").army.funds == once.army.funds
    assert len(again.campaign.camp("blue").earlier) == len(once.earlier)


def test_while_the_disk_is_full_no_choice_is_acknowledged(tmp_path):
    table = lay(tmp_path, after_one(tmp_path))
    (blue,), path = seated(table, BLUE), table.files.save_path
    path.unlink()
    path.mkdir()
    ask(table, blue, Ready(), 1)
    news = json.loads(table.news(blue))
    assert "done" not in news and "cannot save" in news["lobby"]["trouble"] and str(tmp_path) not in str(news)
    path.rmdir()
    assert ask(table, blue, Ready(), 1) is None and json.loads(table.news(blue))["done"] == 1
    assert read_campaign_save(path).campaign.camp("blue").ready


def test_the_server_prices_an_army_and_takes_no_funds_or_places_from_a_client(tmp_path):
    table = lay(tmp_path, after_one(tmp_path))
    army = table.campaign.camp("blue").army

    sample = rule_set("honor").forces.random_entries(Random(1))[0]

    def rebuilt(entry):
        wanted = replace(army, funds=10**6).with_unit(Veteran("new", {**sample, "name": "New", **entry}))
        return ask(table, table.join(BLUE), Rebuild(wanted))

    assert '"at" cannot be set' in rebuilt({"at": [11, 4]})
    assert '"commander" cannot be set' in rebuilt({"commander": "Nobody"})
    assert '"aboard" cannot be set' in rebuilt({"aboard": "z"})
    nameless = army.with_unit(Veteran("", {**sample, "name": "New"}))
    assert ask(table, table.join(BLUE), Rebuild(nameless)) == "Each unit needs an id."
    assert rebuilt({"offense": "plenty"}) and table.campaign.camp("blue").army == army
    assert rebuilt({}) is None and 0 <= table.campaign.camp("blue").army.funds < army.funds


def test_only_the_referee_edits_an_army_and_only_the_one_that_they_saw(tmp_path):
    table = lay(tmp_path, after_one(tmp_path))
    army = table.campaign.camp("red").army
    edit = SetArmy("red", replace(army, funds=50), army_digest(army))
    for seat, request in (BLUE, edit), (BLUE, LookAs("red")), (RED, BeginBattle()), (WATCHER, Ready()):
        assert ask(table, table.join(seat), request) == "That cannot be done from this seat."
    (referee,) = seated(table, REFEREE_SEAT)
    ask(table, referee, LookAs("red"))
    assert ask(table, referee, edit) is None
    assert json.loads(table.news(referee))["camp"]["view"]["camp"]["army"]["funds"] == 50
    assert "changed before" in ask(table, referee, edit)


def test_a_player_takes_back_their_own_choices_but_not_the_referees_edit(tmp_path):
    table = lay(tmp_path, after_one(tmp_path))
    blue, referee = seated(table, BLUE, REFEREE_SEAT)
    army = table.campaign.camp("blue").army
    fined = replace(army, funds=army.funds - 1)
    assert ask(table, referee, SetArmy("blue", fined, army_digest(army))) is None
    assert ask(table, blue, Rebuild(fined.without("b"))) is None
    assert ask(table, blue, TakeBack()) is None
    assert "only the referee" in ask(table, blue, TakeBack())
    assert table.campaign.camp("blue").army == fined
    assert ask(table, referee, UndoArmy("blue")) is None
    assert table.campaign.camp("blue").army == army


@pytest.mark.parametrize("slip", [{"abilities": "jets"}, {"Movement": 3}])
def test_an_army_that_the_rules_could_not_show_is_refused(tmp_path, slip):
    table = lay(tmp_path, after_one(tmp_path))
    army = table.campaign.camp("blue").army
    edited = army.with_unit(Veteran("new", slip, recruit=True))
    assert "miswritten" in ask(table, table.join(REFEREE_SEAT), SetArmy("blue", edited, army_digest(army)))
    assert table.campaign.camp("blue").army == army


def test_a_side_that_is_handed_to_the_computer_has_its_choices_made(tmp_path):
    table = lay(tmp_path, after_one(tmp_path))
    blue, referee = seated(table, BLUE, REFEREE_SEAT)
    ask(table, blue, Ready())
    assert [one.seat for one in table.lobby(blue).seats if one.awaited] == [RED]
    ask(table, referee, SetPlayer(RED, "easy"))
    assert restarted(table).host.players == {"blue": "human", "red": "easy"}


def test_a_side_that_sits_a_battle_out_is_sent_what_a_watcher_is(tmp_path):
    table = lay(tmp_path, after_one(tmp_path))
    ask(table, table.join(REFEREE_SEAT), BeginBattle())
    green, watcher = table.join(GREEN), table.join(WATCHER)
    sat_out, watched = (json.loads(table.news(one)) for one in (green, watcher))
    assert sat_out | {"seat": None} == watched | {"seat": None}
    assert sat_out["news"]["lobby"]["absent"] == {"green": "The Hill Folk"}
    assert ask(table, green, Submit((COMMIT,))) == "This seat gives no orders."


def test_a_player_who_was_away_sees_the_end_before_the_interlude_even_after_a_restart(tmp_path):
    table = lay(tmp_path, after_one(tmp_path))
    ask(table, table.join(REFEREE_SEAT), BeginBattle())
    ask(table, table.join(RED), Submit((RESIGN,)))
    table = restarted(table)
    blue = table.join(BLUE)
    welcome = json.loads(table.news(blue))
    assert welcome["stage"] == 3 and welcome["news"]["replies"][0]["view"]["state"]["result"]
    assert ask(table, blue, AskSummary()) is None
    assert "has gone on" in ask(table, blue, Submit((RESIGN,)))
    ask(table, blue, GoOn())
    assert json.loads(table.news(blue))["news"]["camp"]["view"]["chosen"] == "three"
    table.answer(blue, Ask("late", 1, 0, Ready(), stage=2))  # of the interlude before
    assert table.host is None and restarted(table).join(BLUE).place.stage == 4


def test_a_finished_battle_waits_for_its_referee_until_someone_goes_on(tmp_path):
    table = lay(tmp_path, after_one(tmp_path))
    referee, idle = seated(table, REFEREE_SEAT, GREEN)
    ask(table, referee, BeginBattle())
    ask(table, referee, GoOn())
    red, watcher = seated(table, RED, WATCHER)
    assert ask(table, table.join(BLUE), GoOn()) == "The battle is not over."
    ask(table, red, Submit((RESIGN,)))
    assert "not yet gone on" in ask(table, watcher, GoOn()) and len(table.campaign.fought) == 1
    ask(table, red, GoOn())
    assert [one.place.stage for one in (red, idle, referee)] == [4, 4, 3]


def test_what_a_team_said_stays_with_those_who_were_in_it(tmp_path):
    sides, units = (
        [{"id": "blue"}, {"id": "red"}, {"id": "green"}],
        [foe("x", (9, 4)), foe("g", (5, 7), side="green")],
    )
    allied = [sides[0], sides[1] | {"team": "foes"}, sides[2] | {"team": "foes"}]
    turned = [sides[0] | {"team": "foes"}, allied[1], sides[2]]
    battles = [
        {"id": "one", "next": "two", "holds": {"sides": allied, "units": [own("a", (1, 1)), *units]}},
        {"id": "two", "holds": {"sides": turned, "units": [carried("a", (1, 1)), *units]}},
    ]
    table = lay(tmp_path, begun(write(tmp_path, battles)))
    ask(table, table.join(RED), Say("Flank blue", to_team=True))
    ask(table, table.join(BLUE), Ready())
    ask(table, table.join(BLUE), Submit((RESIGN,)))
    blue = table.join(BLUE)
    for request in GoOn(), Ready():
        assert ask(table, blue, request) is None
    assert [bool(table.join(seat).notices) for seat in (BLUE, RED, GREEN)] == [False, True, True]


def test_the_whole_campaign_is_given_out_at_its_end_with_no_path_or_token(tmp_path):
    campaign = fought(begun(two_battles(tmp_path, "mercenary")))
    table = lay(tmp_path, campaign)
    assert "once it is over" in ask(table, table.join(BLUE), AskSave())
    ask(table, table.join(BLUE), Ready())
    ask(table, table.join(RED), Submit((RESIGN,)))
    watcher = table.join(WATCHER)
    assert ask(table, watcher, AskSave()) is None
    save = watcher.notices[-1].save
    copy = decode_campaign(save.encode()).campaign
    text = save + "".join(zlib.decompress(one.save).decode() for one in copy.fought)
    assert copy.is_won and progress.earlier_battle(copy, 1).battle.state.result.winners == ("blue",)
    secrets = [str(tmp_path), "acknowledged", *(one.token for one in table.record.seats)]
    assert not [one for one in secrets if one in text]


@pytest.mark.parametrize(
    ("place", "changes", "words"),
    [
        ((), {"side": "red"}, "another seat's"),
        ((), {"awaited": ["pink"]}, "side is unknown"),
        ((), {"chosen": "nine"}, "next battle is missing"),
        (("offers", 0), {"objectives": [{"at": [99, 0]}]}, "off the map"),
        (("offers", 0, "setup", "board"), {"stacks": [{"terrain": ["lava"]}]}, "terrain is unknown"),
        (("camp", "army", "units", 0, "entry"), {"offense": "plenty"}, "plenty"),
        ((), {"pictures": {"a": {"png": "AAAA"}}}, "picture cannot be read"),
    ],
)
def test_a_client_checks_a_view_as_it_would_a_file(place, changes, words, tmp_path):
    table = lay(tmp_path, after_one(tmp_path))
    sent = json.loads(table.news(table.join(BLUE)))
    holder = sent["news"]["camp"]["view"]
    for step in place:
        holder = holder[step]
    holder.update(changes)
    welcome = welcome_in(json.dumps(sent).encode())
    with pytest.raises(BadInput, match=f"(?i)cannot be used: .*{words}"):
        Inspector(welcome, None).replies_in(welcome.news)


@pytest.mark.parametrize("rules", rule_set_names())
def test_a_damaged_army_is_bought_or_refused_and_leaves_a_save_that_opens(rules, tmp_path):
    table = lay(tmp_path, fought(begun(two_battles(tmp_path, rules, funds=300))))
    (blue,), chance, answers = seated(table, BLUE), Random(1), set()
    for number in range(1, 15):
        whole = msgspec.json.encode(Ask("test", number, 0, Rebuild(table.campaign.camp("blue").army), 2))
        if sent := ask_in(damaged(whole, chance)):
            table.answer(blue, sent)
            answers.add(b'"refused"' in table.news(blue))
    assert True in answers and restarted(table).campaign.camp("blue").army.units


@pytest.mark.parametrize("rules", rule_set_names())
def test_a_bot_spends_its_funds_as_the_computer_would_and_can_replay_a_battle(rules, tmp_path):
    campaign = fought(begun(two_battles(tmp_path, rules, funds=300)))
    table = lay(tmp_path, campaign)
    with serving(table) as server, closing(RemoteConnection(server.link(table, BLUE))) as connection:
        connection.send(AskPastBattle(0, REFEREE))
        (replay,) = until(lambda: connection.take_notices() or connection.ended)
        assert replay.recording.start.state.units.keys() >= {"own-0", "foe-0"}
        bot = in_the_background(play_seat, connection, "random", 1)
        host = until(lambda: table.host)
        server.change(table, lambda: ask(table, table.join(RED), Submit((RESIGN,)))).result()
        assert bot.result(30).winners == host.battle.state.result.winners == ("blue",)
    expected = progress.with_computers_ready(replace(campaign, players={"blue": "easy", "red": "easy"}))
    before = table.campaign.fought[1].before.camps["blue"].army
    assert before.funds == expected.camp("blue").army.funds


def test_each_battle_brings_its_own_art_and_a_picture_names_no_folder(tmp_path):
    folder, colours = tmp_path / "host", {"one": "#203040", "two": "#405060"}
    own_scenario(folder)
    for name, colour in colours.items():
        (folder / f"{name}.tmx").write_text((folder / "map.tmx").read_text().replace("#203040", colour))
    first = {"map": "one.tmx", "units": [own("a", (0, 0), picture=str(folder / "own.png")), foe("x", (2, 1))]}
    second = {"map": "two.tmx", "units": [carried("a", (0, 0)), foe("y", (2, 1))]}
    battles = [{"id": "one", "next": "two", "holds": first}, {"id": "two", "holds": second}]
    table = lay(tmp_path, fought(begun(write(folder, battles))))
    shutil.rmtree(folder)
    assert str(folder).encode() not in table.news(table.join(BLUE))
    with serving(table) as server, closing(RemoteConnection(server.link(table, BLUE))) as connection:
        camp = connection.camp()
        connection.send(AskPastBattle(0, REFEREE))
        (replay,) = until(connection.take_notices)
        for request in Ready(), GoOn():
            connection.send(request)
        until(lambda: connection.has_moved_on)
        setups = replay.setup, connection.take_seat().setup
    assert [BoardArt(setup).backing[:3] for setup in setups] == [(32, 48, 64), (64, 80, 96)]
    assert setups[1].map_file == camp.map_files["two"]
    assert camp.view.pictures and all(setup.pictures for setup in setups)


def test_bots_play_a_served_campaign_through_a_kill(tmp_path, capsys):
    command = road(tmp_path), "--save-dir", tmp_path / "tables", "--port", 0, "--player", "green=easy"
    with served(*command) as ((table,), _):
        links = table["seats"]
        red = RemoteConnection(links["red"])
        bot = in_the_background(play_seat, red, "easy")
        with closing(RemoteConnection(links["blue"])) as blue:
            for request in Ready(), GoOn():
                blue.send(request)
                until(lambda: not blue.is_waiting)
            blue.take_seat().submit(RESIGN)
            until(lambda: not blue.is_waiting)
    with closing(red), served(*command) as (again, _):
        assert again == [table] and list(links) == ["blue", "red"]
        assert main(["join", links["blue"], "--bot", "easy", "--json"]) == 0
        end = read_campaign_save(next((tmp_path / "tables").glob("*.campaign"))).campaign
        assert end.is_over and end.fought[0].verdict == "lose" and len(end.fought) > 1
        assert tuple(json.loads(capsys.readouterr().out)["winners"]) == end.fought[-1].winners
        assert bot.result(30).winners == end.fought[-1].winners
