"""Random input at the referee's table on a network, with the projector open and players playing meanwhile.

For a long run: `python -m tests.client.screens.referee.remote_monkey SEEDS STEPS`.
"""

from contextlib import suppress
from random import Random

from msgspec.structs import replace

from game.ai.players import decide
from game.client.screens.referee.projector_dialog import offer_projector
from game.engine.decisions import Refusal
from game.engine.state import PUBLIC
from game.files.saves.format import read_save
from game.hosting.network.table_files import tables_folder
from tests.client.screens.referee.hands import refereeing
from tests.client.screens.referee.monkey import act, run_many
from tests.hosting.network.tables import lay, until
from tests.kit import random_scenario
from tests.soak.stories import random_story


def play_a_decision(host):
    if sides := [side for side in host.battle.sides_to_act if side in host.players]:
        host.submit(sides[0], *decide("easy", host.battle.view(sides[0]), 0))


def check(referee, table):
    """The replica, the projector and the save all agree with the server's battle."""
    referee.screen.follow()
    referee.frame()
    true, copy = table.host.battle, referee.editor.battle
    if referee.app.visit.connection.is_waiting or copy.journal != true.journal:
        return False  # news is on its way
    assert copy.state.units == true.state.units == read_save(table.files.save_path).battle.state.units
    if projector := referee.app.second_window:
        shown = projector.screen.seat.view.state
        assert shown == replace(true.view(projector.side).state, orders={})
    return True


def run(rules, seed, steps):
    random = Random(seed)
    made = (random_story if seed % 5 >= 3 else random_scenario)(rules, seed, fog=seed % 2 == 0)
    table = lay(tables_folder(), made, seed)
    with refereeing(table) as (referee, server):
        offer_projector(referee.app, referee.screen)
        referee.app.second_window.show_side(random.choice([PUBLIC, *made.setup.side_ids]))
        for step in range(1, steps + 1):
            with suppress(Refusal):  # of the monkey's own play, while an answer is awaited
                act(referee, random)
            assert "would damage" not in (referee.toast or ""), referee.toast
            assert referee.app.visit.connection.ended is None, referee.app.visit.connection.ended
            if random.random() < 0.05:
                server.change(table, play_a_decision, table.host).result()
            if step % 10 == 0 and not any(one.computer for one in table.record.seats):
                until(lambda: check(referee, table))


if __name__ == "__main__":
    run_many(run)
