"""A force as its file writes it."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple
from unicodedata import normalize

from msgspec import Meta, Struct

MOST_UNITS, MOST_MEMBERS, MOST_LEVEL, MOST_ENDURANCE = 5000, 100_000, 15, 99
USUAL_ENDURANCE = 7
Id = Annotated[str, Meta(min_length=1)]
Level = Annotated[int, Meta(ge=0, le=MOST_LEVEL)]
Endurance = Annotated[int, Meta(ge=1, le=MOST_ENDURANCE)]
Members = Annotated[int, Meta(ge=0, le=MOST_MEMBERS)]
Figure = Annotated[int, Meta(ge=0, le=1000)]
Range = Literal["rifle", "pistol", "melee"]


class _Written(Struct, frozen=True, omit_defaults=True):
    pass


class WeaponEntry(_Written, frozen=True):
    name: Id
    damage: str
    skill: Id
    auto: Figure = 0
    range: Range | None = None

    @property
    def reach(self) -> Range:
        """Its range as written, or else as its skill suggests."""
        return self.range or ("melee" if is_one_of(self.skill, ["Melee"]) else "rifle")


class Armour(_Written, frozen=True):
    name: str = ""
    protection: Figure = 0


class SupportEntry(_Written, frozen=True):
    count: Members = 0
    name: str = "Rocket launcher"
    damage: str = "4D"
    auto: Figure = 0


class UnitEntry(_Written, frozen=True, kw_only=True):
    id: Id
    name: str = ""
    organisation: str = ""
    type: str = "Light Infantry"
    size: Annotated[int, Meta(ge=1, le=MOST_MEMBERS)] | None = None
    members: str = ""  # a spreadsheet, in place of size, skills and member_endurance
    leadership: Level | Literal["none"] = 0
    tactics: Level | Literal["none"] = 0
    pay: Annotated[int, Meta(ge=-100, le=10_000)] = 0
    skills: dict[str, Level] | None = None
    weapons: Annotated[tuple[WeaponEntry, ...], Meta(min_length=1, max_length=12)]
    armour: Armour = Armour()
    member_endurance: Endurance | tuple[Endurance, ...] | None = None
    marksmen: Members = 0
    support: SupportEntry = SupportEntry()


class FormationEntry(_Written, frozen=True, kw_only=True):
    id: Id
    name: str = ""
    organisation: str = ""
    of: Annotated[tuple[str, ...], Meta(min_length=1)]
    # Each of these that is given takes the place of its parts'.
    type: str | None = None
    leadership: Level | Literal["none"] | None = None
    tactics: Level | Literal["none"] | None = None
    marksmen: Members | None = None
    support: SupportEntry | None = None


class ForceFile(_Written, frozen=True, kw_only=True):
    name: str = ""
    units: Annotated[tuple[UnitEntry, ...], Meta(min_length=1, max_length=MOST_UNITS)]
    formations: Annotated[tuple[FormationEntry, ...], Meta(max_length=MOST_UNITS)] = ()


class Recruit(NamedTuple):
    name: str
    endurance: int
    skills: dict[str, int]  # only those that the recruit has


@lru_cache(maxsize=1024)
def skill_key(name: str) -> str:
    """Return a skill, whatever its case, spacing, brackets or way of writing accents."""
    return " ".join(re.findall(r"[^\W_]+", normalize("NFKC", name).casefold()))


def is_one_of(name: str, skills: Iterable[str]) -> bool:
    """Return whether a name is one of these skills, singular or plural, with any speciality."""
    stems = tuple(skill_key(skill).replace(" ", "").removesuffix("s") for skill in skills)
    return skill_key(name).replace(" ", "").startswith(stems)
