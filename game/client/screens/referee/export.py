"""Saving and exporting from the referee's table. Nobody's file is replaced unasked."""

from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.client.export.pdf import kit_bytes
from game.client.export.png import board_image, png_bytes
from game.client.shell.app import App
from game.client.ui.canvas import Action
from game.client.ui.dialogs import STAY, Choice, Message, OptionsDialog
from game.client.ui.pick_file import typed_path
from game.engine.position import AnyPosition
from game.errors import BadInput
from game.files.base.csv_writer import csv_bytes
from game.files.base.disk import clashes, read_bytes, write_all
from game.files.locate import safe_name, user_folder
from game.files.scenario.export import scenario_files
from game.files.scenario.update import is_own_scenario, updated_scenario_files
from game.files.scenario.writer import house_rules_of
from game.generate.starter_folder import SCENARIO
from game.referee.editor import PositionEditor

Files = dict[Path, bytes]
WithPath = Callable[[Path], object]


def _untouched(files: Files) -> set[Path]:
    """Return the files that still hold these contents."""
    return {path.resolve() for path in files.keys() - clashes(files)}


class Exporter:
    def __init__(self, app: App, editor: PositionEditor, opened: Path | None) -> None:
        self.app, self.editor = app, editor
        self.scenario_path: Path | None = None  # where this table has saved it, and so may again
        self._opened = opened.resolve() if opened and is_own_scenario(opened) else None
        self._as_opened: Files = {}
        if self._opened:
            with suppress(BadInput):  # it has gone since the menu read it
                self._as_opened[self._opened] = read_bytes(self._opened)
        self._written: Files = {}
        self._new_map: Path | None = None

    def adopt(self, map_path: Path) -> None:
        """Treat a map that was just made for this table as its own: it and its scenario are saved unasked."""
        self._new_map = map_path
        self._written[map_path] = read_bytes(map_path)

    def save_new_map(self) -> None:
        """Keep an adopted map's folder up to date with a set-up that is about to be played."""
        if self._new_map and self.editor.unsaved and not self.editor.why_unplayable:
            try:
                self.save_scenario()
            except BadInput as error:  # a full disk must not keep anyone from playing
                self.app.show_toast(f"The set-up was not saved. {error}")

    def save_scenario(self, then: Action | None = None) -> None:
        """Save the set-up where it was last saved. The first time, offer the file that was opened."""
        path = self.scenario_path or (self._new_map.with_name(SCENARIO) if self._new_map else None)
        if self._new_map and not self.editor.position.units:
            self._save_map(then)
        elif path is None or self.editor.why_unplayable:
            self.save_scenario_as(then, path or self._opened)
        else:
            again = partial(self.save_scenario_as, then)
            ours = _untouched(self._written)
            self._offer(self._scenario_files(path), path, partial(self._saved, then), again, ours)

    def save_scenario_as(self, then: Action | None = None, offered: Path | None = None) -> None:
        if why := self.editor.why_unplayable:
            alone = Choice("Save the map alone…", self._save_map, ("return",))
            self.app.open_dialog(Message("This is not a scenario yet", why, [STAY, alone]))
        else:
            title, saved = "Save the map and its scenario", partial(self._saved, then)
            self._ask(title, "scenarios", ".toml", self._scenario_files, saved, offered)

    def _scenario_files(self, path: Path) -> Files:
        own = self.scenario_path or self._opened
        position = self.editor.position
        if own:
            return updated_scenario_files(position, path, own)
        beside = self._new_map if self._new_map and self._new_map.parent == path.parent else None
        return scenario_files(position, path, beside.stem if beside else None)

    def _saved(self, then: Action | None, path: Path) -> None:
        self.scenario_path = path
        self.editor.mark_saved()
        if then:
            then()

    def _save_map(self, then: Action | None = None) -> None:
        def make(path: Path) -> Files:
            files = scenario_files(self.editor.position, path.with_suffix(".toml"))
            return {one: data for one, data in files.items() if one.suffix != ".toml"}

        def saved(path: Path) -> None:
            state = self.editor.battle.state
            if not (state.units or state.objectives or house_rules_of(self.editor.setup)):
                self.editor.mark_saved()
                if then:
                    then()

        ask = partial(self._ask, "Save the map", "scenarios", ".tmx", make, saved)
        if self._new_map:
            self._offer(make(self._new_map), self._new_map, saved, ask, _untouched(self._written))
        else:
            ask()

    def export_png(self, view: AnyPosition) -> None:
        self._export("Export a picture", ".png", lambda: png_bytes(board_image(view)))

    def export_csv(self, rows: Sequence[Sequence[str | float]]) -> None:
        self._export("Export the terrain table", ".csv", partial(csv_bytes, rows))

    def export_kit(self, view: AnyPosition) -> None:
        def on(paper: str) -> None:
            self._export("Export a print-and-play kit", ".pdf", partial(kit_bytes, view, paper))

        papers = [Choice(name, partial(on, name.lower())) for name in ("A4", "Letter")]
        self.app.open_dialog(OptionsDialog("On which paper?", papers))

    def _export(self, title: str, suffix: str, make: Callable[[], bytes]) -> None:
        self._ask(title, "exports", suffix, lambda path: {path: make()})

    def _ask(
        self,
        title: str,
        kind: str,
        suffix: str,
        make: Callable[[Path], Files],
        then: WithPath = lambda path: None,
        offered: Path | None = None,
    ) -> None:
        from game.client.ui.text_input import AskName  # slow to import

        folder = user_folder() / kind

        def named(typed: str) -> None:
            path = Path(typed := typed_path(typed))
            if not path.is_absolute():
                path = folder / safe_name(typed.removesuffix(suffix))
            path = path if path.suffix.lower() == suffix else path.parent / f"{path.name}{suffix}"
            self._offer(make(path), path, then, again, _untouched(self._as_opened) if offered else ())

        again = partial(self._ask, title, kind, suffix, make, then)
        advice = f"A name, to go in {folder}, or a whole path."
        if offered:
            updates = f"This updates {offered.name}, and keeps its comments. Another name makes a copy."
            advice = f"{updates}\n{advice}"
        self.app.open_dialog(AskName(title, advice, str(offered or self.editor.setup.title), "Save", named))

    def _offer(self, files: Files, path: Path, then: WithPath, again: Action, ours: Container[Path]) -> None:
        if taken := [one for one in clashes(files) if one.resolve() not in ours]:
            text = "These are there already, and differ:\n" + "\n".join(map(str, taken[:6]))
            replace = Choice("Replace", partial(self._write, files, path, then))
            keep = Choice("Keep them", again, ("escape", "return"))
            self.app.open_dialog(Message("Replace what is there?", text, [replace, keep]))
        else:
            self._write(files, path, then)

    def _write(self, files: Files, path: Path, then: WithPath) -> None:
        write_all(files)
        self._written |= files
        self.app.show_toast(f"Saved {list(files)[-1]}", good=True)
        then(path)
