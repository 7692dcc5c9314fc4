"""The settings dialog."""

from typing import get_args

from pygame import FRect

from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import Choice, Dialog
from game.client.ui.form import captioned, choice_row
from game.client.ui.widgets import toggle
from game.files.settings import Animation

_SCALES: dict[object, str] = {"auto": "Auto", **{scale: f"{scale}%" for scale in range(100, 201, 25)}}
_ANIMATIONS = {speed: speed.capitalize() for speed in get_args(Animation)}


def settings_choice(app: App) -> Choice:
    return Choice("Settings…", lambda: app.open_dialog(SettingsDialog(app)))


class SettingsDialog(Dialog):
    width = 480

    def __init__(self, app: App) -> None:
        super().__init__("Settings")
        self.app = app

    def _switch_sound(self) -> None:
        self.app.update_settings(sound=not self.app.settings.sound)
        self.app.play_sound("dice")

    def _set_animation(self, speed: Animation) -> None:
        self.app.update_settings(animation=speed)

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        app, now = self.app, self.app.settings
        row = captioned(canvas, FRect(left, top + 22, width, 34), "Size of type and controls")
        choice_row(canvas, row, "Scale", _SCALES, now.scale, lambda scale: app.update_settings(scale=scale))
        given = round(100 * app.plain_scale)
        remark, ink = f"Now at {given}%.", style.DIM
        if now.scale != "auto" and given < now.scale:
            remark, ink = f"This window has room for {given}%. Enlarge it for more.", style.GOLD
        canvas.text(remark, left + 1, row.bottom + 14, style.SMALL.coloured(ink))
        row = captioned(canvas, row.move(0, 88), "Animation")
        choice_row(canvas, row, "Animation", _ANIMATIONS, now.animation, self._set_animation)
        row = row.move(0, 50)
        toggle(canvas, row, "Full screen", now.full_screen, app.switch_full_screen, "[F11]")
        row = row.move(0, 36)
        toggle(canvas, row, "Sounds for dice, moves, fire and your turn", now.sound, self._switch_sound)
        return canvas.paragraph(app.speaker.trouble or "", left, row.bottom, width, style.SMALL)
