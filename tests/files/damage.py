"""Seeded damage to each kind of file. A trial opens the result and plays a little, or ends in BadInput.

For a longer run than the tests make: `python -m tests.files.damage FIRST_SEED COUNT [KIND]...`.
The art that a server sends is damaged in `tests.soak.fuzz`.
"""

import json
import os
import shutil
import sys
import tempfile
import tomllib
import traceback
from contextlib import closing, contextmanager, suppress
from functools import cache, partial
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import ExifTags, Image

from game.ai.players import decide
from game.board.grid import Grid
from game.bundle import MAPS
from game.campaign import progress
from game.campaign.endless import starting_army
from game.campaign.file import read_campaign
from game.campaign.save import SavedCampaign, campaign_lines, decode_campaign
from game.cli.unmapped import unmapped_in
from game.client.map.art import BoardArt
from game.engine.battle import Battle
from game.engine.commands import RESIGN
from game.engine.decisions import Refusal
from game.engine.history import History, log_lines
from game.engine.state import REFEREE
from game.engine.view import view_of
from game.errors import BadInput, FieldError
from game.files.base.disk import write_atomically
from game.files.base.house_rules import tables_for
from game.files.locate import bundled_scenarios, user_folder
from game.files.maps.edited_copy import original_of
from game.files.saves.format import Players, Saved, decode_save, encode_save
from game.files.scenario.export import map_files
from game.files.scenario.pictures import check_kept, read_pictures
from game.files.scenario.reader import read_scenario
from game.files.settings import read_settings, write_settings
from game.files.wins import Win, record_win
from game.generate import points_of
from game.generate.army_file import read_army, write_army
from game.generate.picture.grid import PictureGrid
from game.generate.picture.reader import read_picture
from game.generate.picture.writer import picture_map_files
from game.hosting.campaign_host import CampaignFiles, CampaignHost
from game.hosting.network.parcels import map_parcel
from game.hosting.network.recent_tables import remember_table
from game.hosting.network.resume import resume_table
from game.lessons.runner import LessonRunner, read_lesson
from game.plugin.registry import rule_set
from game.referee import edits
from game.referee.editor import PositionEditor
from game.referee.new_position import bare_map
from tests.campaign.kit import begun, fought, two_battles
from tests.files.spoiling import damage_bytes, damage_data, damage_file, damage_text
from tests.kit import begin, random_scenario, resealed, stack
from tests.soak.stories import random_story

RELEASED = Path(__file__).with_name("released")
RULE_SETS = ("honor", "squads", "frames", "cards", "mercenary")


def play_a_little(battle, chance, decisions):
    """Also asks all that the window would."""
    for _ in range(decisions):
        if not battle.sides_to_act:
            break
        side = battle.sides_to_act[0]
        for command in decide(chance.choice(["random", "normal"]), battle.view(side), 0):
            battle.submit(side, command)
    rules = battle.setup.rules
    earlier = History(battle.scenario, battle.journal).state_after(chance.randint(0, len(battle.journal)))
    for view in (*map(battle.view, battle.setup.side_ids), view_of(battle.setup, earlier, REFEREE)):
        placed = [unit for unit in view.units.values() if unit.at and unit.in_play]
        for unit in view.units.values():
            rules.presentation.counter(view, unit), rules.presentation.card(view, unit)
        for unit in placed[:3]:
            rules.presentation.terrain_effects(view, unit.at), rules.analysis.ranges(view, unit)
        rules.presentation.clock(view), rules.presentation.turn_order and rules.presentation.turn_order(view)
    list(log_lines(battle.journal, REFEREE))


@cache
def bundled(rules):
    named = [
        path
        for path in bundled_scenarios().values()
        if tomllib.loads(path.read_text("utf-8"))["rules"] == rules
    ]
    return sorted(named, key=lambda path: path.stat().st_size)


def damaged_copy(folder, chance, scenario, victim):
    """A bundled scenario, opened from a copy in which one file is damaged."""
    if not (folder / "maps").exists():
        shutil.copytree(MAPS, folder / "maps")
        shutil.copytree(MAPS.parent / "assets" / "tiles", folder / "assets" / "tiles")
    copy = folder / "maps" / victim.relative_to(MAPS)
    copy.write_bytes(damage_text(victim.read_text("utf-8"), chance))
    try:
        play_a_little(Battle.begin(read_scenario(folder / "maps" / scenario.name), 1), chance, 2)
    finally:
        shutil.copy(victim, copy)


def scenario_trial(folder, chance, rules):
    path = chance.choice(bundled(rules)[:2])
    damaged_copy(folder, chance, path, path)


def map_trial(folder, chance, rules):
    path = bundled(rules)[0]
    damaged_copy(folder, chance, path, path.with_suffix(".tmx"))


def force_trial(folder, chance, _):
    damaged_copy(folder, chance, bundled("mercenary")[0], chance.choice(sorted(MAPS.glob("forces/*.toml"))))


def recruits_trial(folder, chance, _):
    damaged_copy(folder, chance, bundled("mercenary")[0], chance.choice(sorted(MAPS.glob("forces/*.csv"))))


def house_rules_trial(_, chance, rules):
    """On a small field, where the fighting starts at once."""
    changed = tomllib.loads((rule_set(rules).folder / "rules.toml").read_text("utf-8"))
    for _ in range(chance.randint(1, 3)):
        damage_data(changed, chance)
    try:
        made = random_scenario(rules, chance.randrange(100), house_rules=changed)
    except FieldError as misfit:
        raise BadInput(misfit.cause) from None
    play_a_little(begin(made), chance, 10)


@cache
def sound_save(rules, seed):
    battle = begin((random_story if seed % 4 == 3 else random_scenario)(rules, seed, fog=seed % 3 == 0))
    play_a_little(battle, Random(seed), 1 + seed)
    return encode_save(Saved(battle, Players(dict.fromkeys(battle.setup.side_ids, "human")))).decode()


def save_trial(_, chance, rules, battles=4):
    text = sound_save(rules, chance.randrange(battles))
    if chance.random() < 0.1:
        text = damage_text(text, chance).decode(errors="replace")
    else:
        lines = [json.loads(line) for line in text.splitlines()]
        number, under = chance.choice([(1, ()), (1, ("start",)), (2, ()), (2, ("state",)), (2, ("state",))])
        damage_data(lines[number], chance, under)
        text = resealed("\n".join(map(json.dumps, lines)))
    play_a_little(decode_save(text).battle, chance, 5)


def army_trial(folder, chance, rules):
    """Under mercenary, which has force files instead, it is one of frames."""
    rules, path = rule_set(rules.replace("mercenary", "frames")), folder / "army.toml"
    write_army(path, rules, starting_army(rules, chance.randrange(3)))
    path.write_bytes(damage_text(path.read_text("utf-8"), chance))
    rules, army = read_army(path)
    points_of(rules, tables_for(rules), army)


def campaign_a_little(folder, chance, saved):
    """Looks at each camp, lets the computer spend, and goes through the next battle."""
    (path := folder / "played.campaign").unlink(missing_ok=True)
    host = CampaignHost(saved, CampaignFiles(path))
    sides = host.campaign.plan.side_names
    list(map(host.view, sides))
    for number in range(len(host.campaign.fought)):
        progress.earlier_battle(host.campaign, number)
    with suppress(Refusal):  # which the window shows
        host.set_players(dict.fromkeys(sides, "normal"))
        if host.host:
            battle = host.host.battle
            play_a_little(battle, chance, 1)
            while battle.state.result is None:
                battle.submit(battle.sides_to_act[-1], RESIGN)
            host.finish_battle()
    list(map(host.view, sides))


def campaign_trial(folder, chance, rules):
    """The campaign's own file is damaged, or the scenario that carries its units."""
    (folder := folder / rules).mkdir(exist_ok=True)
    path = two_battles(folder, rules, funds=50, story="The thaw has come.")
    with (folder / "two.toml").open("a") as file:
        file.write('\n[[units]]\nid = "own-0"\nside = "blue"\ncarried = true\nat = [1, 1]\n')
    with path.open("a") as file:
        file.write('reward = { win = 4 }\nafter = "Home."\nnext = { lose = ["one", "two"] }\n')
    victim = chance.choice([path, folder / "two.toml"])
    victim.write_bytes(damage_text(victim.read_text("utf-8"), chance))
    plan = read_campaign(path).plan
    campaign_a_little(folder, chance, SavedCampaign(progress.begin(plan, seed=1), None))


@cache
def sound_campaign_save(rules, in_battle):
    with tempfile.TemporaryDirectory() as scratch:
        campaign = fought(begun(two_battles(Path(scratch), rules)))
        battle = Saved(progress.next_battle(campaign), Players(campaign.players))
    return (campaign_lines(campaign) + (encode_save(battle) if in_battle else b"")).decode()


def campaign_save_trial(folder, chance, rules):
    text = sound_campaign_save(rules, chance.random() < 0.3)
    if chance.random() < 0.1:
        data = damage_text(text, chance)
    else:
        lines = [json.loads(line) for line in text.splitlines()]
        damage_data(lines[1], chance, chance.choice([(), ("interlude",), ("plan", "chapters", "two")]))
        data = resealed("\n".join(map(json.dumps, lines))).encode()
    campaign_a_little(folder, chance, decode_campaign(data))


@contextmanager
def damaged_fixture(folder, chance, *names):
    """Yields the path of one of these released files, damaged, among sound copies of the others."""
    if not (copy := folder / "released").exists():
        shutil.copytree(RELEASED / "0.2.0", copy)
    sound = (path := copy / chance.choice(names)).read_bytes()
    path.write_bytes((damage_bytes if path.suffix == ".png" else damage_file)(sound, chance))
    try:
        yield path
    finally:
        path.write_bytes(sound)


def mission_trial(folder, chance, rules):
    """A scenario with a legend, teams, places, events and tips."""
    with damaged_fixture(folder, chance, f"{rules}.toml") as path:
        play_a_little(Battle.begin(read_scenario(path), 1), chance, 8)


def lesson_trial(folder, chance, rules):
    with damaged_fixture(folder, chance, f"{rules}-lesson.toml") as path:
        runner = LessonRunner(read_lesson(path))
    for number in (len(runner.lesson.steps) - 1, 0):
        runner.go_to(number)
        runner.text(runner.pin, runner.before)


def use_map(path, folder):
    """Draws it, lists its tiles, packs it for a guest, and saves a copy with a referee's edit."""
    editor = PositionEditor(bare_map(path))
    setup = editor.setup
    BoardArt(setup).sketch(), unmapped_in(setup), map_parcel(setup)
    editor.edit(partial(edits.paint, stacks={next(iter(setup.board)): stack("town")}, did="paints"))
    map_files(editor.position, original_of(setup), folder / f"copy{path.suffix}")


def tiled_trial(folder, chance, _):
    """A map, or one of the files that it names."""
    name, *parts = chance.choice(
        [
            ("field.tmx", "land.tsx", "post.tx", "club.tiled-project", "land.png"),
            ("field.tmj", "land.tsj", "post.tj"),
            ("edited.tmx", "edited-edits.png"),
            ("picture/tagged.tmx", "picture/tagged-picture.png"),
        ]
    )
    with damaged_fixture(folder, chance, name, *parts):
        use_map(folder / "released" / name, folder)


def damaged_picture(path, chance, formats):
    (notes := Image.Exif())[ExifTags.Base.Orientation] = chance.choice([1, 6])
    image = Image.linear_gradient("L").resize((96, 64)).convert("RGB")
    image.save(file := BytesIO(), chance.choice(formats), exif=notes)
    path.write_bytes(damage_bytes(file.getvalue(), chance))
    return path


def picture_trial(folder, chance, rules):
    photo = read_picture(damaged_picture(folder / "scan.png", chance, ["PNG", "JPEG", "WEBP"]))
    fit = PictureGrid.from_corner(Grid.SQUARE, 16)
    picture_map_files(photo, fit, fit.cells_on(photo.image.size), rules, folder)


def unit_picture_trial(folder, chance, _):
    path = damaged_picture(folder / "badge.png", chance, ["PNG", "JPEG", "WEBP", "GIF", "BMP"])
    try:
        [picture] = read_pictures(folder / "scenario.toml", [path.name]).values()
    except FieldError as error:
        raise BadInput(error.cause) from None
    check_kept(picture)


def user_file_trial(_, chance, __):
    """The settings, the list of wins or the list of tables joined. Each is read, and then added to."""
    sound, name = chance.choice(
        [("settings-1.json", "settings"), ("0.2.0/wins.json", "wins"), ("0.2.0/joined.json", "joined")]
    )
    write_atomically(user_folder() / f"{name}.json", damage_file((RELEASED / sound).read_bytes(), chance))
    if name == "settings":
        read_settings()
        write_settings({"sound": True})
        assert read_settings()[0].sound
    elif name == "wins":
        record_win(Win("cards", "Kessel", "Blue", "easy"))
    else:
        remember_table(f"ws://127.0.0.1:1/{2:040}", "Kessel", "Blue")


def table_trial(folder, chance, rules):
    for path in (RELEASED / "campaigns").glob(f"format-1-{rules}.*"):
        shutil.copy(path, folder)
    record = folder / f"format-1-{rules}.table"
    record.write_bytes(damage_file(record.read_bytes(), chance))
    with closing((table := resume_table(record)).files):
        for one in table.record.seats:
            table.news(table.join(one.seat))


TRIALS = {
    "map": map_trial,
    "tiled": tiled_trial,
    "picture": picture_trial,
    "unit-picture": unit_picture_trial,
    "scenario": scenario_trial,
    "mission": mission_trial,
    "house-rules": house_rules_trial,
    "lesson": lesson_trial,
    "force": force_trial,
    "recruits": recruits_trial,
    "save": save_trial,
    "army": army_trial,
    "campaign": campaign_trial,
    "campaign-save": campaign_save_trial,
    "table": table_trial,
    "user-file": user_file_trial,
}


def outcome(kind, seed, folder, **more):
    with suppress(BadInput):
        TRIALS[kind](folder, Random(f"{kind} {seed}"), RULE_SETS[seed % len(RULE_SETS)], **more)
        return "played"
    return "refused"


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:3])
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["DEFILADE_HOME"] = scratch
        for kind in sys.argv[3:] or TRIALS:
            for seed in range(first, first + count):
                try:
                    outcome(kind, seed, Path(scratch), **({"battles": 30} if kind == "save" else {}))
                except Exception:
                    print(f"{kind}, seed {seed}: {traceback.format_exc(-3)}")
