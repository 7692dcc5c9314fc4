"""A squad in one line, such as "8 grunts, Cloth, SMG, Leader-1": read as people type it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from game.errors import did_you_mean
from game.rules.squads.tables import SquadsTables

BATTLE_DRESS, LMG, MOST_SKILL = "Battle dress", "LMG", 15
ARMOURS = {
    "None": ("no armour", "no armor", "unarmoured", "unarmored"),
    "Jack": (),
    "Mesh": (),
    "Cloth": (),
    "Reflec": ("reflect",),
    "Ablat": ("ablative",),
    "Combat": (),
    BATTLE_DRESS: (),
}
_SKILLS = {"leader": ("leadership", "ldr"), "tactics": ("tactic", "tac")}
_FILLERS = (
    "with",
    "w",
    "and",
    "in",
    "a",
    "an",
    "x",
    "of",
    "armed",
    "squad",
    "men",
    "man",
    "troops",
    "soldiers",
    "armour",
    "armor",
    "skill",
)
_EXAMPLE = 'Write it like "8 grunts, Cloth, SMG, Leader-1".'


class Shorthand(NamedTuple):
    weapon: str
    men: int = 8
    quality: str = "grunts"
    armour: str = "None"
    leader: int = 0
    tactics: int = 0
    lmg: bool = False
    bayonets: bool = False

    def __str__(self) -> str:
        skills = [
            f"{name}-{level}" for name, level in (("Leader", self.leader), ("Tactics", self.tactics)) if level
        ]
        tags = ([LMG] if self.lmg else []) + (["bayonets"] if self.bayonets else [])
        return ", ".join([f"{self.men} {self.quality}", self.armour, self.weapon, *skills, *tags])


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", text.casefold())


def _spellings(names: Mapping[str, Sequence[str]]) -> Mapping[str, str]:
    """Return each way of writing each name, with its spaces and hyphens taken out."""
    return _cached_spellings(tuple((name, tuple(others)) for name, others in names.items()))


@lru_cache(maxsize=32)
def _cached_spellings(names: tuple[tuple[str, tuple[str, ...]], ...]) -> Mapping[str, str]:
    forms = {"".join(_words(form)): name for name, others in names for form in others}
    forms |= {"".join(_words(name)): name for name, _ in names}
    plurals = {
        other: name
        for form, name in forms.items()
        for other in (f"{form}s", f"{form}es", form.removesuffix("s"))
    }
    return plurals | forms


def _weapons(tables: SquadsTables) -> dict[str, Sequence[str]]:
    return {name: weapon.also for name, weapon in tables.weapons.items()}


def _named(text: str, kind: str, names: Mapping[str, Sequence[str]]) -> str:
    word, known = "".join(_words(text)), _spellings(names)
    if name := known.get(word) or known.get(word.removesuffix("armour").removesuffix("armor")):
        return name
    raise ValueError(f'There is no {kind} "{text}". {did_you_mean(text, names)}')


def weapon_named(text: str, tables: SquadsTables) -> str:
    return _named(text, "weapon", _weapons(tables))


def armour_named(text: str) -> str:
    return _named(text, "armour", ARMOURS)


def _terms(text: str, tables: SquadsTables) -> Iterator[tuple[str, Any]]:
    """Yield each thing that the text says, and which field it is for. The longest name that fits wins."""
    kinds: dict[str, Mapping[str, Sequence[str]]] = {
        "": dict.fromkeys(_FILLERS, ()),
        "bayonets": {"bayonets": ()},
        "skill": _SKILLS,
        "quality": dict.fromkeys(tables.quality, ()),
        "armour": ARMOURS,
        "weapon": _weapons(tables),
    }
    known = {form: (kind, name) for kind, names in kinds.items() for form, name in _spellings(names).items()}
    for words in map(_words, re.split("[,;]", text)):
        while words:
            length = next((n for n in range(min(len(words), 6), 0, -1) if "".join(words[:n]) in known), 0)
            if length:
                kind, name = known["".join(words[:length])]
                del words[:length]
                if kind == "skill":
                    yield name, int(words.pop(0)[:6]) if words and words[0].isdecimal() else 1
                elif kind:
                    yield kind, name
            elif words[0].isdecimal():
                yield "men", int(words.pop(0)[:6])
            else:
                advice = did_you_mean(words[0], [name for kind in kinds if kind for name in kinds[kind]])
                raise ValueError(f'"{words[0]}" is no quality, armour, weapon, skill or tag. {advice}')


def read_shorthand(text: str, tables: SquadsTables) -> Shorthand:
    """Return the squad that a shorthand describes. Raises ValueError, in words for whoever typed it."""
    if re.search(r"^\s*[-−]|--\s*\d", text):
        raise ValueError(f"A number cannot be negative. {_EXAMPLE}")
    terms = list(_terms(text, tables))
    weapons = [name for kind, name in terms if kind == "weapon"]
    if LMG in weapons and len(weapons) > 1:  # beside another, it is a tag
        terms.remove(("weapon", LMG))
        terms.append(("lmg", True))
    fields: dict[str, Any] = {}
    for kind, value in terms:
        if kind in fields:
            what = "number of men" if kind == "men" else kind
            raise ValueError(f"The {what} is given twice, as {fields[kind]} and as {value}. Keep one.")
        fields[kind] = value
    if "weapon" not in fields:
        raise ValueError(f'"{text}" names no weapon. {_EXAMPLE}')
    squad = Shorthand(**fields)._replace(bayonets="bayonets" in fields)
    if not 1 <= squad.men <= tables.most_men:
        raise ValueError(f"A squad has from 1 to {tables.most_men} men, and this has {squad.men}.")
    if max(squad.leader, squad.tactics) > MOST_SKILL:
        raise ValueError(f"A skill is {MOST_SKILL} at most.")
    return squad
