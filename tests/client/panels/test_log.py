"""The log's links to the rules."""

import pygame
from pygame import FRect

from game.client.panels.log import LogPanel
from game.client.ui.canvas import Canvas
from game.engine.events import LogLine, TextSpan
from tests.kit import scenario, unit


def test_a_line_leads_to_the_heading_that_its_rule_id_names():
    setup = scenario("honor", [unit("a", "blue", (0, 0)), unit("b", "red", (5, 5))]).setup
    journal = [LogLine(words=(TextSpan("Rest."),), rule=rule) for rule in ("attacks", "", "odd", "board#fog")]
    canvas, opened = Canvas(pygame.Surface((1200, 300)), 1.5), []
    canvas.read_rules = opened.append
    LogPanel().draw(canvas, FRect(0, 0, 800, 200), setup, journal, len(journal), "blue")
    newest, oldest = (area for area in canvas.hit_areas if area.label.startswith("Rule:"))
    for link in (oldest, newest):
        link.action()
    assert [(one.page, one.block.texts) for one in opened] == [("honor", ["Attacks"]), ("board", ["Fog"])]
    assert round((newest.rect.top - oldest.rect.top) / newest.rect.height) == 3
