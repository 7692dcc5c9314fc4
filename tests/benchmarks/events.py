"""What 1,000 waiting events add to a step of the rules: `python -m tests.benchmarks.events`."""

from time import process_time

from game.engine.commands import passing_command
from tests.kit import begin, scenario, unit

UNITS = [unit(f"{side}-{n}", side, (x, n)) for side, x in (("blue", 0), ("red", 39)) for n in range(12)]
PLACES = [{"id": f"p{n}", "cells": [[5 + n % 25, n // 25]]} for n in range(250)]
CONDITIONS = [
    when
    for n in range(250)
    for when in (
        {"round": 100 + n},
        {"enters": f"p{n}"},
        {"exited": n + 1},
        {"losses": 1 + n % 100, "unit": f"red-{n % 12}"},
    )
]


def milliseconds_a_round(**story):
    battle, began = begin(scenario("honor", UNITS, size=(40, 20), rounds=30, **story)), process_time()
    while not battle.state.result:
        side = battle.sides_to_act[0]
        battle.submit(side, passing_command(battle.view(side)))
    return 1000 * (process_time() - began) / 30


if __name__ == "__main__":
    events = [{"when": when, "do": [{"say": "A bell rings."}]} for when in CONDITIONS]
    for name, story in (("No events", {}), ("1,000 events", {"places": PLACES, "events": events})):
        print(f"{name}: {min(milliseconds_a_round(**story) for _ in range(5)):.1f} ms a round")
