"""What the Learn page offers for each bundled rule set."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.bundle import ASSETS, MAPS
from game.engine.setup import Setup
from game.files.base.toml_reader import TomlFile


class CourseLesson(Struct, frozen=True, forbid_unknown_fields=True):
    file: str
    teaches: str

    @property
    def path(self) -> Path:
        return ASSETS / "lessons" / self.file


class Course(Struct, frozen=True, forbid_unknown_fields=True):
    """A rule set's guided battle, what that teaches, and its lessons."""

    battle: str  # a bundled scenario's name, which is also its map's
    teaches: str
    lessons: tuple[CourseLesson, ...]

    @property
    def path(self) -> Path:
        return MAPS / f"{self.battle}.toml"


def courses() -> list[Course]:
    return msgspec.toml.decode((ASSETS / "learn.toml").read_bytes(), type=dict[str, list[Course]])["courses"]


def is_guided_battle(setup: Setup[Any, Any]) -> bool:
    return bool(setup.tips) and any(setup.map_file == one.path.with_suffix(".tmx") for one in courses())


def lesson_title(path: Path) -> str:
    return str(TomlFile(path).data["title"])


def bundled_lessons() -> dict[str, Path]:
    """Return the bundled lessons by title, in the order of the Learn page."""
    return {lesson_title(one.path): one.path for course in courses() for one in course.lessons}
