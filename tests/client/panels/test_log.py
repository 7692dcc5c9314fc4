"""The log's links to the rules, and its names."""

import pygame
from pygame import FRect

from game.client.map.designations import designations_in
from game.client.map.map_view import side_colours
from game.client.panels.log import LogPanel
from game.client.ui.canvas import Canvas
from game.engine.events import LogLine, TextSpan
from tests.kit import begin, scenario, unit


def test_a_line_leads_to_the_heading_that_its_rule_id_names():
    view = begin(scenario("honor", [unit("a", "blue", (0, 0)), unit("b", "red", (5, 5))])).view("blue")
    journal = [LogLine(words=(TextSpan("Rest."),), rule=rule) for rule in ("attacks", "", "odd", "board#fog")]
    canvas, opened = Canvas(pygame.Surface((1200, 300)), 1.5), []
    canvas.read_rules = opened.append
    LogPanel().draw(canvas, FRect(0, 0, 800, 200), view, journal)
    newest, oldest = (area for area in canvas.hit_areas if area.label.startswith("Rule:"))
    for link in (oldest, newest):
        link.action()
    assert [(one.page, one.block.texts) for one in opened] == [("honor", ["Attacks"]), ("board", ["Fog"])]
    assert round((newest.rect.top - oldest.rect.top) / newest.rect.height) == 3


def test_a_name_in_the_log_comes_after_the_designation_on_its_counter():
    units = [unit("a", "blue", (0, 0)) | {"name": "Baker 2"}, unit("b", "red", (5, 5))]
    view = begin(scenario("honor", units)).view("blue")
    baker, unknown = TextSpan("Baker 2", "blue", "a"), TextSpan("Baker 2", "blue", "gone")
    assert designations_in(view, (baker, TextSpan(" rests."), unknown)) == ("Bak 2", None, None)

    def pixels_in_the_sides_colour(span):
        canvas = Canvas(pygame.Surface((300, 100)), 1)
        LogPanel().draw(canvas, canvas.rect, view, [LogLine(words=(span,))])
        fill = side_colours(view.setup, "blue").fill
        return pygame.mask.from_threshold(canvas.surface, fill, (1, 1, 1)).count()

    assert pixels_in_the_sides_colour(baker) > 100 > pixels_in_the_sides_colour(unknown)
