"""Restart, rematch and swapping sides, and the mark that a win leaves in the menu."""

from game.ai.players import decide
from game.bundle import MAPS
from game.client.screens.menu import Menu
from game.client.screens.menu.save_summary import summarise
from game.engine.commands import RESIGN
from game.engine.state import Command
from game.files.locate import user_folder
from game.files.saves.format import read_save, write_save
from game.files.scenario.reader import read_scenario
from game.files.wins import Win, read_wins
from game.hosting.host import Host, default_players
from game.rules.frames.scoring import LEAVE, RUN_DOWN
from tests.client.driver import Driver, battle_screen


def first_battle():
    made = read_scenario(MAPS / "first-battle.toml")
    return Host.begin(made, default_players(made), 1)


def at_the_report(loser):
    host = first_battle()
    host.submit(list(host.players)[loser], RESIGN)
    return Driver(lambda app: battle_screen(app, host))


def test_a_loaded_battle_restarts_from_its_own_beginning(tmp_path):
    host = first_battle()
    start = host.battle.state.units
    driver = Driver(lambda app: battle_screen(app, host))
    driver.key("escape")
    driver.play_until(lambda: driver.view.round == 2)
    assert host.battle.state.units != start
    write_save(tmp_path / "a.defilade", host.saved)
    driver = Driver(lambda app: battle_screen(app, Host(*read_save(tmp_path / "a.defilade"))))
    driver.key("escape")
    for label in "Menu", "Restart…", "Restart":
        driver.press(label)
    assert (driver.battle.state.round, driver.battle.state.units) == (1, start)


def test_a_rematch_keeps_the_players_and_swapping_sides_turns_them_round():
    for label, players in (("Rematch", ["human", "normal"]), ("Swap sides", ["normal", "human"])):
        driver = at_the_report(loser=0)
        driver.press(label)
        assert driver.battle.state.result is None
        assert list(driver.screen.controls.host.players.values()) == players


def test_only_a_win_is_marked_in_the_menu():
    at_the_report(loser=0)
    assert read_wins() == []
    for _ in range(2):
        driver = at_the_report(loser=1)
    title = driver.battle.setup.title
    assert read_wins() == [Win("honor", title, "Northern Host", "normal")]
    driver.press("Learn")
    driver.press("Main menu")
    tips = {area.label: area.tip for area in driver.app.hit_areas if area.tip.startswith("Won")}
    assert tips == {title: "Won as Northern Host against the normal computer player"}


def test_a_damaged_list_of_wins_is_reported_and_left_alone():
    user_folder().mkdir(parents=True, exist_ok=True)
    (user_folder() / "wins.json").write_text("{oops")
    assert "This is not a list of wins" in Driver(Menu).app.toast
    assert "will not be remembered" in at_the_report(loser=1).app.toast
    assert (user_folder() / "wins.json").read_text() == "{oops"


def test_continue_counts_to_the_round_that_the_clock_allows(tmp_path):
    made = read_scenario(MAPS / "cinder-town.toml")
    host = Host.begin(made, default_players(made), 1)
    battle, cuts = host.battle, 2
    while battle.state.round < 3:
        view = battle.view(side := battle.sides_to_act[0])
        commands = decide("easy", view, 1)
        if view.step.name == "run the clock":
            commands, cuts = [Command(RUN_DOWN if cuts > 0 else LEAVE)], cuts - 1
        for command in commands:
            battle.submit(side, command)
    write_save(tmp_path / "a.defilade", host.saved)
    assert summarise(tmp_path / "a.defilade").words.startswith("Round 3 of 9")
