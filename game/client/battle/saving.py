"""Saving a battle under a name."""

from functools import partial
from pathlib import Path

from game.client.app import App
from game.client.sitting import Sitting
from game.client.ui.dialogs import Choice, Message
from game.files.library import save_path, saves_folder, unused_save_path


def save(app: App, sitting: Sitting) -> None:
    if sitting.file is None:
        save_as(app, sitting)
    else:
        _write(app, sitting, sitting.file)


def save_as(app: App, sitting: Sitting, suggestion: str = "") -> None:
    from game.client.ui.forms import AskName

    def named(name: str) -> None:
        path = save_path(name)
        if path.exists() and path != sitting.file:
            choices = [
                Choice("Another name", partial(save_as, app, sitting, name), ("escape",)),
                Choice("Replace", partial(_write, app, sitting, path)),
            ]
            app.ask(Message("Replace that save?", f'There is already a save called "{path.stem}".', choices))
        else:
            _write(app, sitting, path)

    suggestion = suggestion or unused_save_path(sitting.battle.setup.title).stem
    app.ask(AskName("Save the battle", f"It goes in {saves_folder()}", suggestion, "Save", named))


def _write(app: App, sitting: Sitting, path: Path) -> None:
    sitting.save(path)
    app.tell(f'Saved as "{path.stem}".', good=True)
