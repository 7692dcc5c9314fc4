"""The projector. Its secrecy is tested on its pixels, frame by frame."""

from functools import partial
from zlib import crc32

import pygame
import pytest

from game.client.screens.referee.projector import CAMERA, OVERLAYS, POINTER, RULER
from game.engine.commands import COMMIT
from game.engine.state import Command
from game.plugin.registry import rule_set
from game.referee import edits, rulings
from tests.client.screens.referee.hands import Referee
from tests.kit import begin, scenario, unit

RIDGE = {(6, y): "impassable mountain" for y in range(9)}


class Projectionist(Referee):
    @classmethod
    def behind_the_ridge(cls, lurker=(9, 4), side=None, follows=()):
        units = [unit("a", "blue", (1, 1)), unit("near", "red", (4, 1)), unit("x", "red", lurker)]
        hands = cls.at_table(begin(scenario("honor", units, RIDGE, fog=True)))
        hands.presses("Tab=Table", "Projector")
        if side or follows:
            hands.presses("Projector…", *([f"Project={side}"] if side else []), *follows, "Done")
        hands.frames = []
        return hands

    frames = None

    @property
    def projector(self):
        return self.app.second_window

    @property
    def projected(self):
        return crc32(self.projector.desktop.surface.get_buffer().raw)

    def frame(self, seconds=0.0):
        busy = super().frame(seconds)
        if self.frames is not None and self.projector and self.frames[-1:] != [self.projected]:
            self.frames.append(self.projected)
        return busy

    def send_to_projector(self, kind, **details):
        self.app.frame([pygame.Event(kind, window=self.projector.desktop.window, **details)], 0)
        self.settle()


def test_it_opens_in_one_click_and_closes_without_the_table():
    hands = Projectionist.behind_the_ridge()
    assert hands.projector.screen.map.view.units.keys() == {"a", "near"}
    hands.send_to_projector(pygame.KEYDOWN, key=pygame.K_F10, mod=0)
    assert hands.dialog is None
    hands.send_to_projector(pygame.WINDOWCLOSE)
    assert hands.app.running and hands.projector is None and "Projector" in hands.labels
    hands.key("f7")
    hands.presses("Menu", "Main menu")
    assert hands.projector is None


def test_closing_the_table_closes_both():
    hands = Projectionist.behind_the_ridge()
    hands.app.frame([pygame.Event(pygame.WINDOWCLOSE, window=hands.app.desktop.window)], 0)
    assert not hands.app.running


@pytest.mark.parametrize("side", [None, "Blue"])
def test_no_frame_shows_work_on_an_unseen_unit(side):
    hands = Projectionist.behind_the_ridge(side=side, follows=(CAMERA, RULER, OVERLAYS))
    before = hands.projected
    hands.press("Tab=Units")
    hands.drag((9, 4), (3, 3), (10, 7))  # through Blue's sight, and out again
    assert hands.battle.state.units["x"].at == (10, 7)
    hands.key("ctrl+z")
    hands.key("ctrl+y")
    hands.press("Tab=Table")
    hands.screen.map.pick(hands.view.units["x"])
    hands.key("+")
    hands.key("0")
    hands.key("t")  # a ruler from the selected unit
    hands.click_on((2, 2))
    assert hands.screen.map.sight.ruler.pinned
    hands.screen.map.deselect()
    hands.key("ctrl+z")  # which leaves the ruler where the unit was
    hands.editor.annotate(partial(rulings.set_notes, notes=["an ambush"]))
    hands.editor.annotate(partial(rulings.narrate, text="Wait for it.", side="red"))
    hands.editor.submit("blue", Command("move", "a", cell=(2, 1)))
    hands.settle()
    assert hands.frames == [before]


def test_a_ruler_stays_as_an_unseen_unit_comes_to_its_end():
    hands = Projectionist.behind_the_ridge(side="Blue", follows=(RULER,))
    hands.key("t")
    hands.click_on((1, 2), (10, 7))
    assert hands.projector.screen.showing.ruler
    hands.frames = [hands.projected]
    hands.editor.edit(partial(edits.move_unit, unit=hands.view.units["x"], cell=(10, 7)))
    hands.settle()
    assert len(hands.frames) == 1


def test_a_zoom_on_an_unseen_unit_is_not_passed_on_afterwards():
    hands = Projectionist.behind_the_ridge(side="Blue", follows=(CAMERA,))
    before = hands.projected
    hands.click_on("x")
    hands.key("+")
    hands.key("escape")
    hands.key("f2")  # which gives the referee's map another shape
    assert hands.frames == [before]


def test_every_frame_is_the_same_wherever_the_unseen_unit_is():
    def frames(lurker):
        hands = Projectionist.behind_the_ridge(lurker, "Blue", (CAMERA, POINTER, RULER, OVERLAYS))
        overlays = []
        for key in "xcv":
            hands.key(key)
            hands.point(hands.at((9, 4)))
            hands.settle()
            overlays.append(hands.projected)  # at rest, since shading is worked out against the clock
        hands.key("v")
        hands.frames = overlays
        hands.editor.submit("red", Command("move", "x", cell=(lurker[0] + 1, lurker[1])), COMMIT)
        hands.editor.submit("blue", Command("move", "a", cell=(2, 1)), COMMIT)
        for _ in range(12):
            hands.frame(0.08)
        return hands.frames

    first = frames((9, 4))
    assert len(set(first)) > 5 and first == frames((8, 7))


def test_a_change_of_side_leaves_nothing_of_the_last():
    fresh = Projectionist.behind_the_ridge(side="Blue").projected
    hands = Projectionist.behind_the_ridge(side="Red")
    hands.editor.annotate(partial(rulings.narrate, text="Wait for it.", side="red"))
    hands.frame(0.1)
    assert hands.projector.screen.map.animator.unread == ["Wait for it."] and hands.projected != fresh
    hands.projector.show_side("blue")
    hands.frame()
    assert hands.projected == fresh


def test_narration_keeps_the_clock_running_until_it_has_been_read():
    hands = Projectionist.behind_the_ridge()
    hands.editor.annotate(partial(rulings.narrate, text="A dog barks.", side=None))
    assert all(hands.frame(1) for _ in range(6))
    assert hands.projector.screen.map.animator.unread == ["A dog barks."]
    hands.settle()
    assert not hands.projector.screen.map.animator.unread


def test_undo_takes_back_what_was_shown():
    hands = Projectionist.behind_the_ridge(side="Blue")
    before = hands.projected
    hands.press("Tab=Units")
    hands.drag((9, 4), (3, 3))
    assert hands.projected != before
    hands.frames = []
    hands.key("ctrl+z")
    assert hands.frames == [before]


def test_it_follows_only_what_it_is_told_to():
    hands = Projectionist.behind_the_ridge(side="Blue")
    before = hands.projected
    hands.key("x")
    hands.key("t")
    hands.click_on((1, 2), (3, 5))
    assert hands.frames == [before]
    for what in (OVERLAYS, RULER, POINTER, CAMERA):
        before = hands.projected
        hands.presses("Projector…", what, "Done")
        hands.key("+")
        hands.point(hands.at((5, 4)))
        hands.settle()
        assert hands.projected != before, what
        hands.key("0")
    assert [enemy.at for enemy in hands.projector.screen.map.sight.overlay.enemies] == [(4, 1)]


def test_blank_is_black_and_nothing_is_played_afterwards():
    hands = Projectionist.behind_the_ridge(side="Blue")
    hands.key("f8")
    hands.editor.submit("red", COMMIT)
    hands.editor.submit("blue", Command("move", "a", cell=(2, 1)), COMMIT)
    hands.settle()
    assert len(hands.frames) == 1 and not pygame.surfarray.array3d(hands.projector.desktop.surface).any()
    assert hands.projector.screen.map.view.units["a"].at == (2, 1)


def test_it_follows_a_set_up_and_a_side_that_is_removed():
    hands = Projectionist.at_blank()
    hands.presses("Projector", "Tab=Sides", "+ Side")
    hands.projector.show_side(hands.editor.setup.side_ids[-1])
    hands.key("ctrl+z")
    hands.pin_two((2, 2), (3, 2))
    assert hands.projector.side == "(public)" and len(hands.projector.screen.map.view.units) == 2


def test_it_follows_a_change_of_rules():
    hands = Projectionist.at_blank()
    hands.presses("Projector")
    hands.pin_two((2, 2), (3, 2))
    for name in ("mercenary", "squads", "mercenary"):
        hands.editor.switch_rules(rule_set(name))
        hands.settle()
        view = hands.projector.screen.map.view
        assert (view.setup.rules.name, len(view.units)) == (name, 2)
