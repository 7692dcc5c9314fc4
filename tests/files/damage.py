"""Seeded damage to each kind of file. A trial opens the result and plays a little, or ends in BadInput.

For a longer run than the tests make: `python -m tests.files.damage FIRST_SEED COUNT [KIND]...`.
"""

import json
import re
import shutil
import sys
import tempfile
import tomllib
import traceback
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

from game.ai.players import decide
from game.bundle import MAPS
from game.campaign import progress
from game.campaign.endless import starting_army
from game.campaign.file import read_campaign
from game.campaign.save import SavedCampaign, campaign_lines, decode_campaign
from game.engine.battle import Battle
from game.engine.commands import RESIGN
from game.engine.decisions import Refusal
from game.engine.history import History, log_lines
from game.engine.state import REFEREE
from game.engine.view import view_of
from game.errors import BadInput, FieldError
from game.files.base.house_rules import tables_for
from game.files.locate import bundled_scenarios
from game.files.saves.format import Players, Saved, decode_save, encode_save
from game.files.scenario.reader import read_scenario
from game.generate import points_of
from game.generate.army_file import read_army, write_army
from game.hosting.campaign_host import CampaignFiles, CampaignHost
from game.plugin.registry import rule_set
from tests.campaign.kit import begun, fought, two_battles
from tests.kit import begin, random_scenario, resealed
from tests.soak.stories import random_story

RULE_SETS = ("honor", "squads", "frames", "cards", "mercenary")
NUMBERS = [0, 0, 1, 1, 2, 3, -1, -20, 7, 20, 40, 100, 101, 10_000, -10_000, 10**9, 10**20]
OTHERS = ["", " ", "x", "100D", "101D", "0D", "1D-999", "99D+9999", "連隊", "{0}%s<b>", "../..", "\0"]
OTHERS += [True, False, 1.5, [], [[]], [0, 0], [-1, 999], ["x"], {}]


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


def leaves(data, place=()):
    """The place of everything in nested data."""
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield (*place, key), value
            yield from leaves(value, (*place, key))


def damage_data(data, chance, under=()):
    """Drops one thing, or swaps it for an odd value or for another from the same file."""
    everything = list(leaves(data))
    # By kind of place first, or a long list would draw all the damage.
    kinds = {}
    for place, value in everything:
        if place[: len(under)] == under:
            kinds.setdefault((place[0], place[-1] if isinstance(place[-1], str) else 0), []).append(
                (place, value)
            )
    (*path, key), old = chance.choice(chance.choice(list(kinds.values())))
    for step in path:
        data = data[step]
    alike = [value for _, value in everything if type(value) is type(old)]
    odd = NUMBERS if type(old) is int else ["", "x", *OTHERS] if isinstance(old, str) else OTHERS
    if chance.random() < 0.15:
        del data[key]
    else:
        data[key] = json.loads(json.dumps(chance.choice(chance.choice([alike, odd]))))


def damage_text(text, chance):
    """A value or key swapped, a line lost or doubled, a byte changed, or the end cut off."""
    how, start = chance.random(), chance.randrange(len(text))
    if how < 0.65:
        spots = list(re.finditer(r'"[^"\n]*"|-?\b\d+\b|\btrue\b|\bfalse\b|(?<=,)\w[\w ]*', text))
        spot = chance.choice(spots)
        odd = json.dumps(chance.choice(NUMBERS if spot[0][-1].isdigit() else OTHERS), ensure_ascii=False)
        return (
            text[: spot.start()] + chance.choice([odd, odd, chance.choice(spots)[0]]) + text[spot.end() :]
        ).encode()
    if how < 0.85:
        lines = text.split("\n")
        lines[chance.randrange(len(lines))] = chance.choice(["", chance.choice(lines)])
        return "\n".join(lines).encode()
    return text[:start].encode() + (chance.randbytes(1) + text[start + 1 :].encode()) * (how < 0.95)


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


TRIALS = {
    "map": map_trial,
    "scenario": scenario_trial,
    "house-rules": house_rules_trial,
    "force": force_trial,
    "recruits": recruits_trial,
    "save": save_trial,
    "army": army_trial,
    "campaign": campaign_trial,
    "campaign-save": campaign_save_trial,
}


def outcome(kind, seed, folder, **more):
    with suppress(BadInput):
        TRIALS[kind](folder, Random(f"{kind} {seed}"), RULE_SETS[seed % len(RULE_SETS)], **more)
        return "played"
    return "refused"


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:3])
    with tempfile.TemporaryDirectory() as scratch:
        for kind in sys.argv[3:] or TRIALS:
            for seed in range(first, first + count):
                try:
                    outcome(kind, seed, Path(scratch), **({"battles": 30} if kind == "save" else {}))
                except Exception:
                    print(f"{kind}, seed {seed}: {traceback.format_exc(-3)}")
