"""F1: the controls, and the rules in brief."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import CLOSE, Choice, Dialog
from game.plugin.ruleset import RuleSet

CONTROLS = (
    ("Click a counter", "Select it. Again, for what it carries"),
    ("Click a cell", "Move there; beyond reach, march there"),
    ("Click an enemy", "Attack it. Point at it first, for the odds in full"),
    ("Shift+drag", "Select several, to move or attack together"),
    ("Esc, right click", "Back out"),
    ("N", "Next unit without orders (ringed in gold)"),
    ("W, Z", "All attack at best odds; the same targets again"),
    ("Delete", "Cancel the selected unit's order"),
    ("Enter", "Commit your orders"),
    ("T", "Ruler: range and sight between two cells"),
    ("V, C, X, B", "Show sight, cover, threat; a picture's tags"),
    ("Ctrl+Z", "Undo; not a roll, nor a move among unseen units"),
    ("I, Y", "A hint, with its reason; do as it says"),
    ("Ctrl+S", "Save. The battle also saves itself"),
    ("F5, F11", "Restart; full screen"),
    ("Drag, arrow keys", "Pan"),
    ("Wheel, + and −", "Zoom; 0 shows the whole map"),
    ("Space, click", "Skip an animation"),
    ("O, Shift+O", "Show or hide the recap; play it again"),
    ("F2, F3", "Your briefing and mission; the full rules"),
    ("G, U, K", "Show the log; show the roster; fold the card"),
    ("Tab, Space", "Without a mouse: choose a button, and press it"),
    ("Shift+arrows, Q", "Point at a cell, or the next target. Space clicks"),
)


class HelpPage(NamedTuple):
    title: str
    controls: Sequence[tuple[str, str]]
    subject: str
    paragraphs: Sequence[tuple[str, str]]


REFEREEING = HelpPage(
    "The referee's table",
    (
        ("Ctrl+1, 2, 3…", "Open a tab"),
        ("Drag", "Paint, or move a counter or a flag"),
        ("Drag onto a friend", "Go aboard it, or lead it"),
        ("Click a counter", "Select it. Again, for what it carries or the objective under it"),
        ("Delete", "Remove what is selected"),
        ("Esc, right click", "Back out"),
        ("Right drag, arrows", "Pan. The wheel zooms"),
        ("Ctrl+Z, Ctrl+Y", "Undo and redo anything, even a roll"),
        ("1 to 9, 0", "Type a real die's face; 0 is a ten"),
        ("Backspace", "Take back the last face"),
        ("Enter", "Land the dice and roll the rest, or make the default call"),
        ("T, V, C, X, B", "Ruler, sight, cover and threat; a picture's tags"),
        ("F2", "Present: large type and no tools"),
        ("F7, F8", "Open the projector or its settings, and blank it"),
        ("Ctrl+S", "Save the set-up, or the battle once it has begun"),
        ("F5", "Read the file again"),
    ),
    "The tabs",
    (
        (
            "Ground",
            "Paint or erase one layer at a time, by brush, line or fill. Layers stack, and roads and rivers "
            "join up. On a picture they are tags, and Tag similar finds more.",
        ),
        (
            "Units",
            "Choose a side and a kind, then click cells. A selected unit shows its reach and every figure "
            "that can be changed.",
        ),
        (
            "Compare",
            "Click an attacker and its target to pin that attack. Before and after then follow every "
            "change. The terrain table, the heat map and the other rule sets are here too.",
        ),
        ("Rules", "The scenario's terms, and every table of the rule set. Changes are saved as house rules."),
        ("Table", "Whose view is shown, who plays and rolls, and every decision so far, to play on from."),
        ("Sides, Places", "Up to six sides, in teams. Named places and exits, and labelled markers."),
        (
            "Events, Story",
            "Write events, or fire them. Narrate, roll any dice, keep notes, and end the battle.",
        ),
        (
            "Play",
            "Once the battle has started, give each side's orders here. The other tabs still work, and "
            "each edit goes into the log.",
        ),
        ("Menu", "A new board, a Tiled map with its scenario, a picture, or a kit to print."),
    ),
)


class HelpDialog(Dialog):
    width = 1120

    def __init__(
        self, rules: RuleSet[Any, Any], page: HelpPage | None = None, more: Sequence[Choice] = ()
    ) -> None:
        self.page = page or HelpPage("How to play", CONTROLS, rules.title, rules.presentation.primer)
        super().__init__(self.page.title, [*more, CLOSE._replace(keys=(*CLOSE.keys, "f1"))])

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        heading, text = style.SECTION, style.TextStyle(14.5)
        softer = text.coloured(style.blend(style.TEXT, style.DIM, 0.5))
        y = canvas.paragraph("Controls", left, top, 400, heading) + 6
        for control, effect in self.page.controls:
            canvas.paragraph(control, left, y, 130, text._replace(face=style.BOLD))
            y = canvas.paragraph(effect, left + 136, y, 334, text) + 3
        x, column = left + 490, width - 490
        below = canvas.paragraph(self.page.subject, x, top, column, heading) + 6
        for title, paragraph in self.page.paragraphs:
            below = canvas.paragraph(title, x, below, column, text._replace(face=style.BOLD))
            below = canvas.paragraph(paragraph, x, below, column, softer) + 7
        return max(y, below)
