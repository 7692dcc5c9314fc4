"""Attacks on the map, wrecks, and the recap."""

from itertools import combinations, pairwise
from pathlib import Path

import pygame
import pytest

from game.client.screens.board.animation import EventAnimator
from game.client.screens.board.labels import LabelSpace
from game.client.screens.board.recap import recap_lines
from game.client.screens.board.spotlight import attacks_in_question, subject_of
from game.client.screens.board.wrecks import Wreck
from game.client.ui import style
from game.engine.commands import COMMIT
from game.engine.events import Attacked, CardDrawn, Fired, LogLine, Routed, TextSpan
from game.engine.state import REFEREE, Command
from game.files.saves.format import Players, Saved, decode_save, encode_save, read_save
from game.hosting.feed import UpdateFeed
from game.hosting.host import Host
from game.hosting.messages import Recording, Update
from tests.client.driver import Driver, battle_screen, replay_screen
from tests.kit import begin, scenario
from tests.rules.cards import company
from tests.rules.frames import yard
from tests.rules.honor.table import blue, red

RIDGE = {(6, y): "impassable mountain" for y in range(9)}
HOPELESS = {"force": 1, "durability": 1}


def seated(battle, side="blue", seen=0):
    """One side's window on a battle, having watched all that it had not seen."""
    players = dict.fromkeys(battle.setup.side_ids, "normal") | {side: "human"}
    driver = Driver(lambda app: battle_screen(app, Host(battle, Players(players, {side: seen}))))
    while driver.app.dialogs:
        driver.key("return")
    return driver


def honor_round(battle, moves=(), attacks=()):
    for orders in (moves, attacks):
        for order in orders:
            battle.submit(battle.state.units[order.unit].side, order)
        for side in list(battle.sides_to_act):
            battle.submit(side, COMMIT)
    return battle


def ambushed():
    """Red moves up, and two of its battalions destroy one of blue's."""
    units = [blue("a", (4, 4), **HOPELESS), blue("b", (0, 0)), red("x", (5, 4)), red("y", (7, 3))]
    attacks = [Command("attack", name, target="a") for name in "xy"]
    return honor_round(begin(scenario("honor", units)), [Command("move", "y", cell=(5, 3))], attacks)


def recap_of(driver):
    lines = recap_lines(driver.screen.recap.recap.scenes, driver.view)
    return [("".join(span.text for span in line.spans), line.result and line.result.text) for line in lines]


def wrecks(driver):
    return driver.screen.map.animator.wrecks.in_view(driver.screen.map.view)


def test_a_joint_attack_shows_every_line_of_fire_with_its_dice_and_its_result():
    driver = Driver(lambda app: replay_screen(app, ambushed(), "blue"))
    driver.key("space", settle=False)
    animator, shown = driver.screen.map.animator, set()
    while animator.behind:
        driver.frame(0.05)
        playing = animator.under_way()
        if playing and isinstance(line := playing[0].line, Attacked) and line.target == "a":
            assert line.throws
            shown |= {(tracer.start, tracer.end, tracer.side) for tracer in animator.tracers}
            assert playing[0].words[0].cell == (4, 4)
    assert shown == {((5, 4), (4, 4), "red"), ((5, 3), (4, 4), "red")}


def test_the_recap_says_who_did_what_to_whom():
    lines = recap_of(seated(ambushed()))
    assert lines[0] in (("x and y → a", "Destroyed"), ("y and x → a", "Destroyed"))
    assert lines[-1] == ("y moved", None)


def test_the_recap_tells_of_harmful_ground_beside_the_losses_to_an_attack():
    units = [blue("a", (4, 4), durability=1), red("x", (5, 4), offense="2D")]
    made = scenario("honor", units, {(4, 4): "lava"}, house_rules={"terrain": {"lava": {"harm": 2}}})
    battle = honor_round(begin(made), attacks=[Command("attack", "x", target="a")])
    to_attack = 10 - 2 - battle.state.units["a"].force
    assert to_attack > 0
    assert ("x → a", f"−{to_attack} · Lava: −2 force") in recap_of(seated(battle))


def test_the_recap_fades_at_the_first_click_and_can_be_put_away_and_brought_back():
    driver = seated(ambushed())
    panel = driver.screen.recap
    assert panel.state == "open"
    driver.click_on((3, 8))
    assert (panel.state, "Play again" in driver.labels) == ("faded", False)
    driver.press("Recap")
    shown = driver.pixels()
    driver.key("o")
    assert (panel.state, driver.pixels() == shown) == ("away", False)
    driver.key("o")
    assert panel.state == "open"


def test_playing_it_again_changes_neither_the_log_nor_the_battle():
    driver = seated(ambushed())
    animator, before = driver.screen.map.animator, recap_of(driver)
    log, state = list(animator.log), driver.battle.state
    driver.key("shift+o", settle=False)
    assert (driver.view.units["y"].at, driver.view.units["a"].at, wrecks(driver)) == ((7, 3), (4, 4), [])
    driver.settle()
    assert (animator.log, driver.battle.state, recap_of(driver)) == (log, state, before)
    assert (animator.view.units["y"].at, driver.screen.deciding) == ((5, 3), True)


def test_pointing_at_a_line_of_the_recap_lights_its_units():
    driver = seated(ambushed())
    row = next(area for area in driver.app.hit_areas if area.label.endswith("→ a"))
    driver.point(pygame.Vector2(row.rect.center) * driver.app.scale)
    assert set(driver.screen.map.spotlight.subject.units) == {"a", "x", "y"}


def test_pointing_at_a_line_of_the_log_lights_where_it_happened():
    driver = seated(ambushed())
    driver.key("g")
    log = next(area for area in driver.app.hit_areas if area.label == "Log" and area.on_wheel)
    subjects = []
    for y in range(round(log.rect.top), round(log.rect.bottom), 10):
        driver.point(pygame.Vector2(log.rect.centerx, y) * driver.app.scale)
        subjects.append(driver.screen.map.spotlight.subject)
    assert (("a",), ((4, 4),)) in [subject[:2] for subject in subjects if subject]  # "a is destroyed."
    attack = next(one for one in driver.battle.journal if isinstance(one, Attacked) and one.target == "a")
    assert {tracer.start for tracer in subject_of(attack).tracers} == {(5, 4), (5, 3)}


def test_a_wreck_is_there_after_a_load_and_in_the_replay():
    battle = ambushed()
    saved = decode_save(encode_save(Saved(battle, Players({"blue": "human", "red": "human"}))).decode())
    assert wrecks(seated(saved.battle, seen=len(battle.journal))) == [Wreck("blue", (4, 4), routed=False)]
    driver = Driver(lambda app: replay_screen(app, battle, "red"))
    assert wrecks(driver) == []
    driver.key("end")
    assert wrecks(driver) == [Wreck("blue", (4, 4), routed=False)]


def test_under_fog_only_the_sides_that_saw_a_fight_have_its_wreck_or_its_recap():
    units = [
        blue("a", (2, 4), **HOPELESS),
        blue("b", (0, 0)),
        red("x", (3, 4)),
        red("g", (10, 4)) | {"side": "green"},
    ]
    sides = [{"id": side} for side in ("blue", "red", "green")]
    battle = begin(scenario("honor", units, RIDGE, fog=True, sides=sides))
    honor_round(battle, attacks=[Command("attack", "x", target="a")])
    for side, expected in (("blue", [(2, 4)]), ("red", [(2, 4)]), ("green", [])):
        driver = seated(battle, side)
        assert [wreck.cell for wreck in wrecks(driver)] == expected
        assert bool(recap_of(driver)) == bool(expected)


def test_a_rout_leaves_a_different_mark_from_a_kill():
    driver = seated(ambushed())
    killed, centre = driver.app.surface.copy(), driver.at((4, 4))
    driver.screen.map.animator.wrecks.note(Routed("a", words=(TextSpan("a", "blue", "a", (4, 4)),)))
    driver.app.draw()
    cell = pygame.Rect(0, 0, 30, 30).move_to(center=centre)
    assert wrecks(driver) == [Wreck("blue", (4, 4), routed=True)]
    assert (
        len({pygame.image.tobytes(one.subsurface(cell), "RGB") for one in (killed, driver.app.surface)}) == 2
    )


def test_words_in_a_crowd_never_overlap():
    map_view = seated(ambushed()).screen.map.map_view
    crowd = [(x, y) for x in range(3, 8) for y in range(2, 7)]
    space = LabelSpace(map_view, crowd)
    rects = [space.place(cell, (110, 24)) for cell in crowd * 2]
    assert all(map(map_view.camera.window.contains, rects))
    assert not any(one.colliderect(other) for one, other in combinations(rects, 2))


def test_dice_and_words_keep_out_from_under_the_roster():
    driver = seated(ambushed())
    pane = driver.screen.map
    driver.screen.panels.folding.shows_roster = True
    for _ in range(2):
        driver.app.draw()
    panels = [pygame.Rect([edge * driver.app.scale for edge in rect]) for rect in pane.floats.last_rects]
    rects = [LabelSpace(pane.map_view, []).place(cell, (420, 30)) for cell in pane.view.setup.board]
    assert panels and any(rects)
    assert not any(rect and rect.collidelistall(panels) for rect in rects)


def seconds_to_watch(driver, updates):
    pane = driver.screen.map
    start = UpdateFeed(driver.battle, "blue").recording.start
    animator, seconds = EventAnimator(pane.view.setup, Recording([], start, updates)), 0
    while animator.behind:
        animator.update(0.05, pane.camera)
        seconds += 0.05
    return seconds


def test_one_attack_is_slow_enough_to_read_and_fifty_are_hurried():
    driver = seated(ambushed())
    attack = [Update(Fired(start=(5, 4), end=(4, 4))), Update(Attacked(("x",), "a", 1))]
    assert 1 < seconds_to_watch(driver, attack) < 2
    assert seconds_to_watch(driver, attack * 50) < 25


def test_the_camera_glides_to_an_attack_that_is_out_of_sight():
    driver = Driver(lambda app: replay_screen(app, ambushed(), "blue"))
    camera = driver.screen.map.camera
    camera.zoom_about(camera.window.center, 10)
    camera.pan((10_000, 10_000))
    driver.key("space", settle=False)
    origins = [pygame.Vector2(camera.origin)]
    while driver.screen.map.animator.behind:
        driver.frame(1 / 30)
        origins.append(pygame.Vector2(camera.origin))
    assert camera.window.collidepoint(camera.centre((4, 4)))
    longest = max(one.distance_to(other) for one, other in pairwise(origins))
    assert longest < origins[0].distance_to(origins[-1]) / 2


def under_attack():
    """Both are in forts, and so live to act."""
    units = [yard.blue("a", (3, 3), 4, "direct defense"), yard.red("x", (7, 3), 4, "direct defense")]
    battle = begin(yard.made(units, {(3, 3): "fort", (7, 3): "fort"}))
    side = battle.sides_to_act[0]
    attacker, target = ("a", "x") if side == "blue" else ("x", "a")
    battle.submit(side, Command("attack", attacker, target=target))
    return battle, battle.state.units[attacker], battle.state.units[target]


def test_a_prompt_about_an_attack_marks_its_line():
    battle, attacker, target = under_attack()
    (tracer,) = attacks_in_question(battle.view(target.side))
    assert (tracer.start, tracer.end, tracer.side) == (attacker.at, target.at, attacker.side)


def test_the_players_own_small_steps_leave_the_enemys_turn_in_the_recap():
    battle, attacker, target = under_attack()
    driver = seated(battle, target.side)
    driver.press("Keep both actions")
    before = recap_of(driver)
    assert before[0][0] == f"{attacker.name} → {target.name}"
    driver.give(Command("defense", target.id))
    assert (recap_of(driver), driver.screen.recap.state) == (before, "faded")


def test_a_drawn_card_is_a_card_and_no_die():
    battle = begin(scenario("cards", [company.blue("a", (1, 1)), company.red("x", (9, 2))]))
    card = next(event for event in battle.journal if isinstance(event, LogLine))
    assert isinstance(card, CardDrawn)
    assert (card.side, card.throws, card.name in card.text) == ("blue", (), True)
    driver = Driver(lambda app: replay_screen(app, battle, "blue"))
    driver.key("space", settle=False)
    driver.frame(0.6)
    middle = driver.screen.map.camera.window.midtop
    assert driver.screen.map.animator.under_way()[0].line == card
    assert driver.app.surface.get_at((middle[0], middle[1] + 40))[:3] == style.SIDES[0].fill


@pytest.mark.parametrize(
    "file",
    sorted((Path(__file__).parents[3] / "files" / "released").glob("*.defilade")),
    ids=lambda file: file.stem,
)
def test_an_old_save_replays_with_its_losses_in_words(file):
    battle = read_save(file).battle
    driver = Driver(lambda app: replay_screen(app, battle, REFEREE))
    driver.key("space", settle=False)
    animator, scenes = driver.screen.map.animator, []
    animator.on_scene = scenes.append
    while animator.behind:
        driver.frame(1.5)
    assert animator.view.units == battle.state.units
    lost = {unit.id for unit in battle.state.units.values() if unit.fate == "destroyed"}
    assert lost <= {word.unit for scene in scenes for word in scene.words}
