"""The missions that `expert` learns from: the generator's, and others of kinds that authors write."""

import dataclasses
from random import Random

from msgspec.structs import replace

from game.board.grid import Grid
from game.engine.position import Position
from game.engine.script import Action, Script, ScriptedEvent, Subject, Trigger
from game.generate import random_battle
from game.generate.plan import ATTACK, BREAKTHROUGH, CONVOY, MEETING, RAID, BattlePlan
from game.rulekit.placement import nearest_free_cell


def training_mission(rules, seed):
    """One in five has fog. Under `frames`, one in three is a battle for assets."""
    random, grid = Random(seed), (Grid.SQUARE, Grid.ODD_ROWS)[seed % 2]
    mission, rewrite = KINDS[seed // 2 % len(KINDS)]
    if rules.name == "frames" and seed % 3 == 0:
        mission, rewrite = MEETING, for_assets
    made = random_battle(rules, grid, None, seed, small=seed % 11 != 0, plan=BattlePlan(mission))
    return with_setup(rewrite(made, random) if rewrite else made, fog=seed % 5 == 0)


def with_setup(made, **changes):
    return dataclasses.replace(made, setup=dataclasses.replace(made.setup, **changes))


def with_endings(made, *endings):
    """The battle with no objectives, which the first side must end in one of these ways before time is up."""
    (attacker, defender), script = made.setup.side_ids, made.setup.script
    events = [event for event in script.events if not event.is_in_missions]
    events += [ScriptedEvent(f"won {n}", when, (Action(win=attacker),)) for n, when in enumerate(endings)]
    events += [ScriptedEvent("late", (Trigger("round", number=made.setup.rounds),), (Action(win=defender),))]
    made = dataclasses.replace(made, start=replace(made.start, objectives=()))
    return with_setup(made, script=Script(script.places, tuple(events)))


def last_stand(made, random):
    """Some defenders start in the place. The attackers must clear it, or in half of these may destroy one."""
    (attacker, defender), place = made.setup.side_ids, made.setup.script.places[0]
    theirs = [
        unit for unit in made.start.units.values() if unit.side == defender and unit.at and not unit.aboard
    ]
    garrison = random.sample(theirs, max(round(len(theirs) * random.uniform(0.4, 0.9)), 1))
    ours = {name: unit for name, unit in made.start.units.items() if unit.side == attacker}
    position = Position(made.setup, replace(made.start, units=ours))
    for unit in garrison:
        cell = nearest_free_cell(position, unit, random.choice(place.cells))
        position = position.with_units([replace(unit, at=cell, reserve=False)])
    endings = [(Trigger("holds", place.id, random.randint(1, 2), (attacker,)),)]
    if random.random() < 0.5:
        unit = garrison[0]
        subject = Subject(unit.name, (defender,), 1, made.setup.rules.mechanics.strength(unit))
        endings.append((Trigger("destroyed", names=(unit.id,), subject=subject),))
    return with_endings(dataclasses.replace(made, start=position.state), *endings)


def hit_and_run(made, random):
    """The raiders need only enter the place, and then get some units away."""
    raiders, place = made.setup.side_ids[:1], made.setup.script.places[0]
    away = Trigger("exited", number=random.randint(1, 2), sides=raiders)
    return with_endings(made, (Trigger("enters", place.id, sides=raiders), away))


def for_assets(made, random):
    """Squads score as stations do, and the sides deploy. The second side's squads may have a system fewer."""
    units, cut = {}, random.random()
    for name, unit in made.start.units.items():
        is_cut = unit.side == made.setup.side_ids[1] and random.random() < cut
        units[name] = replace(unit, at=None, systems=unit.systems[:-1] if is_cut else unit.systems)
    made = dataclasses.replace(made, start=replace(made.start, units=units, objectives=()))
    return with_setup(made, script=Script(), tables=replace(made.setup.tables, setup="assets"))


KINDS = (
    *((mission, None) for mission in (ATTACK, BREAKTHROUGH, CONVOY, RAID, MEETING)),
    (MEETING, last_stand),
    (RAID, hit_and_run),
)
