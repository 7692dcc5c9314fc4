"""What a line of the log carries for the map, and what of that reaches a side under fog."""

import pytest
from msgspec.structs import replace

from game.engine.events import Attacked, Callout, LogLine, Lost, MoraleTested, Routed, TextSpan, callouts_of
from game.engine.history import witnessed
from game.engine.log_redaction import Verb
from game.engine.step_context import StepContext
from tests.kit import scenario, unit

WALL = {(5, y): "mountain" for y in range(9)}


def told(write, side):
    """Blue's Marines and red's Jackals cannot see each other."""
    stats = {"offense": "5D", "durability": 12, "movement": 3}
    units = [
        unit("a", "blue", (1, 1), **stats) | {"name": "Marines"},
        unit("x", "red", (9, 1), **stats) | {"name": "Jackals"},
    ]
    made = scenario("honor", units, WALL, fog=True)
    context = StepContext.for_edit(made.setup, made.start)
    write(context, context.units["a"], context.units["x"])
    (line,) = (one for one in context.events if isinstance(one, LogLine) and witnessed(one, side))
    return line


def shell(context, marines, jackals):
    callouts = [Callout.of_loss("a", 2), Callout("x", "Reloads")]
    context.log(jackals, Verb(" [shells] "), marines, Verb(", which [ducks]."), callouts=callouts)


def test_an_unseen_enemy_gives_away_neither_its_number_nor_its_place():
    line = told(shell, "blue")
    assert line.text == "An unseen enemy shells Marines, which duck."
    assert [(span.unit, span.at) for span in line.words if span.unit or span.at] == [("a", (1, 1))]
    assert line.callouts == (Callout("a", "−2", "harm", 2),)
    assert told(shell, "red").text == "Jackals shell an unseen enemy, which ducks."


def test_a_name_carries_where_its_unit_stands_when_the_line_is_written():
    line = told(lambda context, marines, _: context.log(replace(marines, at=(0, 0))), "blue")
    assert line.words == (TextSpan("Marines", "blue", "a", (1, 1)),)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (Attacked(("a",), "x", 2), ["−2"]),
        (Attacked(("a",), "x", 0), ["No harm"]),
        (Attacked(("a",), "", 2), []),
        (Lost("x"), ["Destroyed"]),
        (Routed("x"), ["Routs"]),
        (MoraleTested("x", False), ["Shaken"]),
        (Lost("x", callouts=(Callout("x", "Blows up", "killed"),)), ["Blows up"]),
        (LogLine(), []),
    ],
)
def test_a_line_with_no_words_of_its_own_for_the_map_has_its_events(line, words):
    assert [callout.word for callout in callouts_of(line)] == words
