"""Random input at the referee's table.

For a long run: `python -m tests.client.screens.referee.monkey SEEDS STEPS`.
"""

import os
import sys
import tempfile
from random import Random

import pygame

from game.client.screens.referee.event_form import EventForm
from game.client.screens.referee.screen import RefereeScreen
from game.client.ui.text_input import AskName
from game.engine.history import History
from game.files.saves.format import decode_save, encode_save
from game.plugin.registry import rule_set_names
from tests.client.screens.referee.hands import Referee
from tests.kit import random_scenario
from tests.referee.meddler import play_on
from tests.soak.stories import random_story

KEYS = [*"1234560nvtg", "return", "return", "escape", "delete", "backspace", "tab", "f2", "ctrl+z", "ctrl+y"]
TYPED = ["", "0", "1", "2", "-1", "99", "3D+1", "jets", "blue-0", "red-1", "x y", "5 grunts, Cloth, Rifle"]
WAYS_OUT = {
    "Open a file…",
    "A blank board…",
    "Export a print-and-play kit…",
    "Main menu",
    "Replay",
    "Play on without the referee",
    "Open to remote players…",
    "Quit",
}


def act(referee, random):
    app, board = referee.app, referee.editor.setup.board
    position, luck = referee.editor.position, random.random()

    def somewhere():
        taken = [*position.occupants, *(one.at for one in position.state.objectives)]
        cell = random.choice(taken if taken and random.random() < 0.6 else list(board))
        return tuple(map(round, referee.at(cell)))

    form = getattr(app.front, "form", referee.screen.table.form)
    if form.typing_in or isinstance(app.front, AskName):
        referee.post(pygame.TEXTINPUT, text=random.choice(TYPED))
        referee.key("return", settle=False)
        if form.typing_in:
            referee.key("escape", settle=False)
    elif app.dialogs and luck < (0.1 if isinstance(app.front, EventForm) else 0.5):
        referee.key("escape", settle=False)
    elif luck < 0.45 or app.dialogs:
        spots = [s for s in app.hit_areas if s.action and s.rect and s.label not in WAYS_OUT]
        referee.click(pygame.Vector2(random.choice(spots).rect.center) * app.scale, settle=False)
    elif luck < 0.57:
        referee.click(somewhere(), random.choice([1, 1, 1, 1, 3]), settle=False)
    elif luck < 0.67:
        referee.post(pygame.MOUSEBUTTONDOWN, pos=somewhere(), button=1)
        referee.point(somewhere())
        referee.post(pygame.MOUSEBUTTONUP, pos=somewhere(), button=1)
    elif luck < 0.72:
        referee.point(somewhere())
    elif luck < 0.76:
        referee.point((app.surface.width - 200, 400))
        referee.post(pygame.MOUSEWHEEL, x=0, y=random.choice([-6, -3, 6]))
    elif luck < 0.88:
        referee.key(random.choice(KEYS), settle=False)
    else:  # clicks alone would seldom get a battle anywhere
        play_on(referee.editor, random)
    referee.frame(30)


def run(rules, seed, steps):
    """Whatever happens, the journal accounts for the battle, and a save of it opens."""
    random = Random(seed)
    make = random_story if seed % 5 >= 3 else random_scenario
    referee = Referee.at_table(make(rules, seed, fog=seed % 2 == 0))
    if seed % 3:
        referee.editor.begin(seed)
    for step in range(1, steps + 1):
        act(referee, random)
        assert isinstance(referee.screen, RefereeScreen)
        if step % 10 == 0 and referee.editor.begun:
            battle = referee.editor.battle
            told = History(battle.scenario, battle.journal).state_after(len(battle.journal))
            assert (told.units, told.edits) == (battle.state.units, battle.state.edits)
            saved = decode_save(encode_save(referee.screen.seat.saved).decode())
            assert saved.battle.state == battle.state


def run_many(run):
    """Run as many seeds, of as many steps, as the command line says."""
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(DEFILADE_HOME=home, SDL_VIDEODRIVER="dummy")
        for seed in range(int(sys.argv[1])):
            for name in rule_set_names():
                print(name, seed, flush=True)
                run(name, seed, int(sys.argv[2]))


if __name__ == "__main__":
    run_many(run)
