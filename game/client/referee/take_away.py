"""Saving and exporting from the referee's table. Nobody's file is replaced unasked."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.client.app import App
from game.client.export import board_image, png_bytes
from game.client.map.table import AnyPosition
from game.client.ui.dialogs import Choice, Message, Options
from game.files.library import safe_name, user_folder
from game.files.take_away import clashes, csv_bytes, scenario_files, write_all
from game.referee.desk import Desk

Files = dict[Path, bytes]


class TakeAway:
    def __init__(self, app: App, desk: Desk) -> None:
        self.app, self.desk = app, desk
        self.scenario_path: Path | None = None  # where this table has saved it, and so may again

    def save_scenario(self) -> None:
        if self.scenario_path is None:
            self.save_scenario_as()
        else:
            self.desk.checked()
            self._write(
                scenario_files(self.desk.position, self.scenario_path), self.scenario_path, self._saved
            )

    def save_scenario_as(self) -> None:
        self.desk.checked()
        self._ask(
            "Save the map and its scenario",
            "scenarios",
            ".toml",
            partial(scenario_files, self.desk.position),
            self._saved,
        )

    def _saved(self, path: Path) -> None:
        self.scenario_path = path
        self.desk.mark_saved()

    def export_png(self, view: AnyPosition) -> None:
        self._ask("Export a picture", "exports", ".png", lambda path: {path: png_bytes(board_image(view))})

    def export_csv(self, rows: Sequence[Sequence[str | float]]) -> None:
        self._ask("Export the terrain table", "exports", ".csv", lambda path: {path: csv_bytes(rows)})

    def export_kit(self, view: AnyPosition) -> None:
        def on(paper: str) -> None:
            from game.client.printing import kit_bytes

            self._ask(
                "Export a print-and-play kit", "exports", ".pdf", lambda path: {path: kit_bytes(view, paper)}
            )

        self.app.ask(
            Options("On which paper?", [Choice(name, partial(on, name.lower())) for name in ("A4", "Letter")])
        )

    def _ask(
        self,
        title: str,
        kind: str,
        suffix: str,
        make: Callable[[Path], Files],
        then: Callable[[Path], object] = str,
    ) -> None:
        from game.client.ui.forms import AskName

        folder = user_folder() / kind

        def named(typed: str) -> None:
            typed = typed.strip().strip('"')
            path = Path(os.path.expanduser(typed))  # noqa: PTH111 - unlike Path's, this never raises
            if not path.is_absolute():
                path = folder / safe_name(typed.removesuffix(suffix))
            path = path if path.suffix.lower() == suffix else path.parent / f"{path.name}{suffix}"
            files = make(path)
            if taken := clashes(files):
                text = "These are there already:\n" + "\n".join(map(str, taken[:6]))
                choices = [
                    Choice("Replace", partial(self._write, files, path, then)),
                    Choice("Keep them", again, ("escape", "return")),
                ]
                self.app.ask(Message("Replace what is there?", text, choices))
            else:
                self._write(files, path, then)

        again = partial(self._ask, title, kind, suffix, make, then)
        self.app.ask(
            AskName(
                title, f"A name, to go in {folder}, or a whole path.", self.desk.setup.title, "Save", named
            )
        )

    def _write(self, files: Files, path: Path, then: Callable[[Path], object]) -> None:
        write_all(files)
        then(path)
        self.app.tell(f"Saved {path}", good=True)
