"""Choosing a force to open, and saving one without harm to any other file."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.client.screens.force_builder.document import ForceDocument
from game.client.shell.app import App
from game.client.ui.canvas import Action
from game.client.ui.dialogs import CANCEL, Choice, Message, OptionsDialog, replace_question
from game.client.ui.pick_file import PickFile, typed_path
from game.engine.wording import clause
from game.errors import BadInput
from game.files.base.disk import files_in, is_missing, read_bytes
from game.files.locate import bundled_forces, forces_folder, is_bundled, safe_name


def titled(path: Path) -> str:
    return path.stem.replace("-", " ").title()


def browse(
    app: App, title: str, endings: Sequence[str], then: Callable[[Path], object], near: Path | None = None
) -> None:
    folder = near.parent if near and not is_bundled(near) else Path.cwd()
    app.open_dialog(PickFile(app.open_dialog, title, folder, endings, then))


def choose_force(app: App, title: str, then: Callable[[Path], object], *first: Choice) -> None:
    own = [Choice(path.stem, partial(then, path)) for path in files_in(forces_folder(), "*.toml")]
    bundled = [Choice(f"{titled(path)} (bundled)", partial(then, path)) for path in bundled_forces().values()]
    another = Choice("Another file…", partial(browse, app, title, [".toml"], then))
    app.open_dialog(OptionsDialog(title, [*first, *own, *bundled, another]))


def show_warnings(app: App, warnings: Sequence[str]) -> None:
    if warnings:
        app.open_dialog(Message("It was read, with warnings", "\n\n".join(warnings)))


def confirm_unsaved(app: App, document: ForceDocument, then: Action) -> None:
    """Call `then`, once any changes are saved or given up."""
    if not document.unsaved:
        then()
        return
    keep = Choice("Save", partial(save, app, document, then), ("return",))
    question = f"{clause(document.written.name, '[has]')} changes that are not saved."
    app.open_dialog(Message("Save the force?", question, [CANCEL, Choice("Discard changes", then), keep]))


def save(app: App, document: ForceDocument, then: Action | None = None) -> None:
    path = document.path
    if path is None or is_bundled(path):
        save_as(app, document, then)
    elif not is_missing(path) and read_bytes(path) != document.on_disk:
        _ask_to_replace(app, document, path, f"{path.name} has been changed since it was opened here.", then)
    else:
        _write(app, document, path, then)


def save_as(app: App, document: ForceDocument, then: Action | None = None) -> None:
    from game.client.ui.text_input import AskName  # pygame_gui is slow to import

    def named(typed: str) -> None:
        path = _path_for(typed)
        if is_bundled(path):
            raise BadInput("That folder holds the game's own forces. Save yours under a plain name.", path)
        if os.path.lexists(path):
            _ask_to_replace(app, document, path, f"There is already a file {path}.", then)
        else:
            _write(app, document, path, then)

    advice = f"It goes in {forces_folder()}, unless you type a whole path."
    app.open_dialog(AskName("Save the force", advice, _path_for(document.written.name).stem, "Save", named))


def _path_for(typed: str) -> Path:
    name = typed_path(typed).removesuffix(".toml")
    if Path(name).is_absolute():
        return Path(f"{name}.toml")
    return forces_folder() / f"{safe_name(name or 'force')}.toml"


def _ask_to_replace(app: App, document: ForceDocument, path: Path, why: str, then: Action | None) -> None:
    replace, rename = partial(_write, app, document, path, then), partial(save_as, app, document, then)
    app.open_dialog(replace_question("file", why, replace, rename))


def _write(app: App, document: ForceDocument, path: Path, then: Action | None) -> None:
    document.save(path)
    app.show_toast(f"Saved as {path.name}.", good=True)
    if then:
        then()
