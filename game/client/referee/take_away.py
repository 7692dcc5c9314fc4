"""Saving and exporting from the referee's table. Nobody's file is replaced unasked."""

import os
from collections.abc import Callable, Container, Sequence
from functools import partial
from pathlib import Path

from game.client.app import App
from game.client.export import board_image, png_bytes
from game.client.map.table import AnyPosition
from game.client.ui.canvas import Action
from game.client.ui.dialogs import Choice, Message, Options
from game.files.library import safe_name, user_folder
from game.files.scenario_writer import house_rules_of
from game.files.take_away import clashes, csv_bytes, scenario_files, write_all
from game.referee.desk import Desk

Files = dict[Path, bytes]


class TakeAway:
    def __init__(self, app: App, desk: Desk) -> None:
        self.app, self.desk = app, desk
        self.scenario_path: Path | None = None  # where this table has saved it, and so may again
        self._written: Files = {}

    def save_scenario(self, then: Action | None = None) -> None:
        if (path := self.scenario_path) is None or self.desk.why_unplayable:
            self.save_scenario_as(then)
        else:
            files, again = scenario_files(self.desk.position, path), partial(self.save_scenario_as, then)
            ours = self._written.keys() - clashes(self._written)  # untouched since
            self._offer(files, path, partial(self._saved, then), again, ours)

    def save_scenario_as(self, then: Action | None = None) -> None:
        if why := self.desk.why_unplayable:
            choices = [
                Choice("Stay", keys=("escape",)),
                Choice("Save the map alone…", self._save_map, ("return",)),
            ]
            self.app.ask(Message("This is not a scenario yet", why, choices))
        else:
            make = partial(scenario_files, self.desk.position)
            self._ask("Save the map and its scenario", "scenarios", ".toml", make, partial(self._saved, then))

    def _saved(self, then: Action | None, path: Path) -> None:
        self.scenario_path = path
        self.desk.mark_saved()
        if then:
            then()

    def _save_map(self) -> None:
        def make(path: Path) -> Files:
            files = scenario_files(self.desk.position, path.with_suffix(".toml"))
            return {one: data for one, data in files.items() if one.suffix != ".toml"}

        def saved(path: Path) -> None:
            state = self.desk.battle.state
            if not (state.units or state.objectives or house_rules_of(self.desk.setup)):
                self.desk.mark_saved()

        self._ask("Save the map", "scenarios", ".tmx", make, saved)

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
            self._offer(make(path), path, then, again)

        again = partial(self._ask, title, kind, suffix, make, then)
        self.app.ask(
            AskName(
                title, f"A name, to go in {folder}, or a whole path.", self.desk.setup.title, "Save", named
            )
        )

    def _offer(
        self,
        files: Files,
        path: Path,
        then: Callable[[Path], object],
        again: Action,
        ours: Container[Path] = (),
    ) -> None:
        if taken := [one for one in clashes(files) if one not in ours]:
            text = "These are there already, and differ:\n" + "\n".join(map(str, taken[:6]))
            choices = [
                Choice("Replace", partial(self._write, files, path, then)),
                Choice("Keep them", again, ("escape", "return")),
            ]
            self.app.ask(Message("Replace what is there?", text, choices))
        else:
            self._write(files, path, then)

    def _write(self, files: Files, path: Path, then: Callable[[Path], object]) -> None:
        write_all(files)
        self._written |= files
        self.app.tell(f"Saved {list(files)[-1]}", good=True)
        then(path)
