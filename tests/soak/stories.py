"""Random battles of two to six sides, with teams, reserves, exits and random events."""

from random import Random

from game.board.grid import Grid
from game.plugin.registry import rule_set
from tests.kit import random_board, scenario, stack, unit

SIDES = "blue", "red", "green", "gold", "purple", "grey"
PLACES = "mill", "ford", "east"


def random_story(name, seed, **keys):
    random, rules = Random(seed), rule_set(name)
    sides = SIDES[: random.randint(2, 6)]
    ground = random_board(random, list(Grid)[seed % len(Grid)], (12, 9))
    cells, units, edits = random.sample(list(ground), 60), [], {}
    for side in sides:
        entries = rules.forces.random_entries(random)
        for number, entry in enumerate(entries[: max(2, 10 // len(sides))]):
            edits[cell := cells.pop()] = stack(
                "water road" if "vessel" in entry.get("abilities", ()) else "grass"
            )
            more = random.choice([{"arrives": 2}, {"reserve": True}, *[{}] * 6])
            tags = ["convoy"] if not units or random.random() < 0.2 else []
            units.append(unit(f"{side}-{number}", side, cell, **entry, **more, tags=tags))
    if rules.forces.random_force:
        keys["forces"] = [rules.forces.random_force(random) for _ in sides]
    # The first two are always enemies.
    teams = [{"team": random.choice([side, *sides[:2]])} if side in sides[2:] else {} for side in sides]
    names = ["convoy", *(one["id"] for one in units)]
    return scenario(
        name,
        units,
        on=ground.edited(edits),
        sides=[{"id": side, **team} for side, team in zip(sides, teams, strict=True)],
        objectives=[{"at": [5, 4]}],
        places=[
            {"id": "mill", "cells": [[x, y] for x in range(4, 8) for y in range(3, 6)]},
            {"id": "ford", "cells": [list(cell) for cell in cells[:6]], "exit": [random.choice(sides)]},
            {"id": "east", "edge": "east", "exit": random.sample(sides, 2)},
        ],
        events=[_event(random, number, sides, names) for number in range(12)],
        **{"rounds": 4, **keys},
    )


def _event(random, number, sides, names):
    def side():
        return random.choice(sides)

    def when():
        return random.choice(
            [
                {"round": random.randint(1, 4)},
                {"enters": random.choice(PLACES), **random.choice([{}, {"side": side()}, {"tag": "convoy"}])},
                {"holds": random.choice(PLACES), "rounds": random.randint(1, 2)},
                {"destroyed": random.choice(names)},
                {"exited": random.randint(1, 2)},
                {
                    "losses": random.choice([1, 30]),
                    **random.choice([{}, {"side": side()}, {"tag": "convoy"}]),
                },
                {"seen": random.choice(names)},
                {"after": f"e{random.randrange(number)}", "rounds": random.randint(0, 1)}
                if number
                else {"round": 2},
            ]
        )

    def do():
        ending = random.choice([{"win": side(), "outcome": "won"}, {"draw": True}])
        return random.choice(
            [
                {"say": "A bell rings.", **random.choice([{}, {"to": side()}])},
                {"arrive": random.sample(names, 3)},
                {"withdraw": [random.choice(names[1:])]},
                {
                    "terrain": random.choice(["water", "forest", "hill, forest"]),
                    "place": random.choice(PLACES),
                },
                {"points": random.choice([-1, 2]), "side": side()},
                *([ending] if number == 11 else []),
            ]
        )

    conditions = [when() for _ in range(random.choice([1, 1, 2]))]
    return {"id": f"e{number}", "when": conditions, "do": [do(), do()], "secret": random.random() < 0.2}
