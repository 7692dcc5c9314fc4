"""Choosing a force to open, and saving one without harm to any other file."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.client.screens.force_builder.document import ForceDocument
from game.client.shell.app import App
from game.client.ui.canvas import Action
from game.client.ui.dialogs import Choice, Message, OptionsDialog
from game.client.ui.pick_file import PickFile
from game.errors import BadInput
from game.files.base.disk import files_in, is_missing, read_bytes
from game.files.forces.writer import is_bundled
from game.files.locate import bundled_forces, save_path, user_folder

_CANCEL = Choice("Cancel", keys=("escape",))


def forces_folder() -> Path:
    return user_folder() / "forces"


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


def once_safe(app: App, draft: ForceDocument, then: Action) -> None:
    """Go on, once any changes are saved or given up."""
    if not draft.unsaved:
        then()
        return
    choices = [
        _CANCEL,
        Choice("Discard changes", then),
        Choice("Save", partial(save, app, draft, then), ("return",)),
    ]
    app.open_dialog(
        Message("Save the force?", f"{draft.written.name} has changes that are not saved.", choices)
    )


def save(app: App, draft: ForceDocument, then: Action | None = None) -> None:
    path = draft.path
    if path is None or is_bundled(path):
        save_as(app, draft, then)
    elif not is_missing(path) and read_bytes(path) != draft.on_disk:
        _ask_to_replace(app, draft, path, f"{path.name} has been changed since it was opened here.", then)
    else:
        _write(app, draft, path, then)


def save_as(app: App, draft: ForceDocument, then: Action | None = None) -> None:
    from game.client.ui.text_input import AskName

    def named(typed: str) -> None:
        path = _path_for(typed)
        if is_bundled(path):
            raise BadInput("That folder holds the game's own forces. Save yours under a plain name.", path)
        if os.path.lexists(path):
            _ask_to_replace(app, draft, path, f"There is already a file {path}.", then)
        else:
            _write(app, draft, path, then)

    advice = f"It goes in {forces_folder()}, unless you type a whole path."
    app.open_dialog(AskName("Save the force", advice, _path_for(draft.written.name).stem, "Save", named))


def _path_for(typed: str) -> Path:
    name = os.path.expanduser(typed.strip().strip('"')).removesuffix(".toml")  # noqa: PTH111 - it never raises
    if Path(name).is_absolute():
        return Path(f"{name}.toml")
    return forces_folder() / f"{save_path(name or 'force').stem}.toml"


def _ask_to_replace(app: App, draft: ForceDocument, path: Path, why: str, then: Action | None) -> None:
    choices = [
        _CANCEL,
        Choice("Replace", partial(_write, app, draft, path, then)),
        Choice("Another name", partial(save_as, app, draft, then), ("return",)),
    ]
    app.open_dialog(Message("Replace that file?", why, choices))


def _write(app: App, draft: ForceDocument, path: Path, then: Action | None) -> None:
    draft.save(path)
    app.show_toast(f"Saved as {path.name}.", good=True)
    if then:
        then()
