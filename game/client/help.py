"""F1: the controls, and the rules in brief."""

from typing import Any

from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import CLOSE, Dialog
from game.engine.ruleset import RuleSet

CONTROLS = (
    ("Click a counter", "Select it. Again, for what it carries"),
    ("Click a cell", "Move there; beyond reach, march there"),
    ("Point at an enemy", "See the modifiers and the odds"),
    ("Click an enemy", "Attack it, when it is ringed in red"),
    ("Esc, right click", "Back out"),
    ("N, Tab", "Next unit without orders (ringed in gold)"),
    ("Delete", "Cancel the selected unit's order"),
    ("Enter", "Commit your orders"),
    ("T", "Ruler: range and sight between two cells"),
    ("V, C, X", "Show sight, cover, or the enemy's threat"),
    ("Ctrl+Z", "Undo, back to the last roll or revelation"),
    ("Ctrl+S", "Save. The battle also saves itself"),
    ("Drag, arrow keys", "Pan"),
    ("Wheel, + and −", "Zoom; 0 shows the whole map"),
    ("Space, click", "Skip an animation"),
    ("G", "A taller or shorter log"),
)


class Help(Dialog):
    width = 1040

    def __init__(self, rules: RuleSet[Any, Any]) -> None:
        super().__init__("How to play", [CLOSE._replace(keys=(*CLOSE.keys, "f1"))])
        self.rules = rules

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        heading, text = style.STRONG.inked(style.GOLD), style.Type(14.5)
        y = canvas.paragraph("Controls", left, top, 400, heading) + 6
        for control, effect in CONTROLS:
            canvas.paragraph(control, left, y, 130, text._replace(face=style.BOLD))
            y = canvas.paragraph(effect, left + 136, y, 274, text) + 5
        x, column = left + 440, width - 440
        below = canvas.paragraph(self.rules.title, x, top, column, heading) + 6
        for title, paragraph in self.rules.primer:
            below = canvas.paragraph(title, x, below, column, text._replace(face=style.BOLD))
            below = (
                canvas.paragraph(
                    paragraph, x, below, column, text.inked(style.blend(style.TEXT, style.DIM, 0.5))
                )
                + 7
            )
        return max(y, below)
