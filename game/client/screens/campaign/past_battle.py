"""A battle that has been fought: its story and its result."""

from collections.abc import Sequence

from pygame import Vector2

from game.campaign.view import PastBattle
from game.client.screens.campaign.chain import VERDICTS, draw_medal, result_text
from game.client.screens.campaign.paper import sentence
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import CLOSE, Choice, Dialog
from game.client.ui.widgets import prose

_PROSE = style.TextStyle(16)


class PastBattleDialog(Dialog):
    width = 680

    def __init__(self, battle: PastBattle, choices: Sequence[Choice]) -> None:
        super().__init__(battle.title, [*choices, CLOSE])
        self.battle = battle

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        battle = self.battle
        top = prose(canvas, battle.story, left, top, width, _PROSE.coloured(style.DIM)) + 4
        draw_medal(canvas, Vector2(left + 20, top + 22), battle.verdict)
        ink = style.HEADING.coloured(VERDICTS[battle.verdict][1])
        top = canvas.paragraph(result_text(battle), left + 52, top, width - 52, ink)
        top = canvas.paragraph(sentence(battle.reason), left + 52, top, width - 52)
        return prose(canvas, battle.after, left, top + 14, width, _PROSE)
