"""Choosing an army file to open, and saving one without harm to any other file."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.client.screens.army_builder.draft import ArmyDraft
from game.client.shell.app import App
from game.client.ui.dialogs import Choice, OptionsDialog, replace_question
from game.client.ui.pick_file import PickFile, typed_path
from game.errors import BadInput
from game.files.base.disk import files_in
from game.files.locate import safe_name, user_folder
from game.generate.army_file import read_army, write_army


def _folder(draft: ArmyDraft) -> Path:
    return user_folder() / "armies" / safe_name(draft.rules.name)


def open_army(draft: ArmyDraft, path: Path) -> None:
    rules, army = read_army(path)
    if rules is not draft.rules:
        raise BadInput(f"This army is for the {rules.name} rules, and not for {draft.rules.name}.", path)
    draft.start_from(army)


def choose_army(app: App, draft: ArmyDraft, then: Callable[[Path], object]) -> None:
    title = "Open an army"
    own = [Choice(path.stem, partial(then, path)) for path in files_in(_folder(draft), "*.toml")]
    another = Choice(
        "Another file…",
        lambda: app.open_dialog(PickFile(app.open_dialog, title, Path.cwd(), [".toml"], then)),
    )
    app.open_dialog(OptionsDialog(title, [*own, another]))


def save_army(app: App, draft: ArmyDraft, name: str, saved: Callable[[Path], object]) -> None:
    """Ask for a name, and write the army. `saved` is told where."""
    from game.client.ui.text_input import AskName  # pygame_gui is slow to import

    def write(path: Path) -> None:
        write_army(path, draft.rules, draft.army)
        app.show_toast(f"Saved as {path.name}.", good=True)
        saved(path)

    def named(typed: str) -> None:
        stem = typed_path(typed).removesuffix(".toml")
        path = _folder(draft) / f"{stem if Path(stem).is_absolute() else safe_name(stem or name)}.toml"
        if not os.path.lexists(path):
            write(path)
            return
        why, rename = f"There is already a file {path}.", partial(save_army, app, draft, name, saved)
        app.open_dialog(replace_question("file", why, partial(write, path), rename))

    advice = f"It goes in {_folder(draft)}, unless you type a whole path."
    app.open_dialog(AskName("Save the army", advice, name, "Save", named))
