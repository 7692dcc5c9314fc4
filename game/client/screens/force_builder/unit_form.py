"""The form for whatever is selected. With several units it shows the first, and changes them all."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.client.screens.force_builder.document import USUAL_ENDURANCE, ForceDocument
from game.client.screens.force_builder.edits import RIFLE
from game.client.screens.force_builder.form_rows import HEIGHT, STEPPER, FormRows
from game.client.screens.force_builder.formation_form import draw_own_figures
from game.client.screens.force_builder.shared_fields import FIGURE, draw_leader, draw_support
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Action
from game.client.ui.dialogs import Choice, OptionsDialog
from game.client.ui.form import NumberRange, choice_row
from game.client.ui.widgets import button
from game.engine.decisions import Refusal
from game.engine.wording import counted
from game.rules.mercenary.force_file import (
    MOST_ENDURANCE,
    MOST_LEVEL,
    MOST_MEMBERS,
    UnitEntry,
    WeaponEntry,
    skill_key,
)

_MOST_LISTED = 200
_Arms = tuple[WeaponEntry, ...]
_ENDURANCE = NumberRange(1, MOST_ENDURANCE)
_RANGES = {"rifle": "Rifle", "pistol": "Pistol", "melee": "Melee"}
_WEAPONS = (
    RIFLE,
    WeaponEntry("Blade", "3D+2", "Melee (blade)"),
    WeaponEntry("Snub pistol", "3D+3", "Gun Combat (slug pistols)", 0, "pistol"),
)
_SKILLS = (*(weapon.skill for weapon in _WEAPONS), "Gun Combat (energy rifles)", "Heavy Weapons (launchers)")


class UnitForm:
    """Made for one frame."""

    def __init__(self, app: App, draft: ForceDocument, rows: FormRows, pick_sheet: Action) -> None:
        self._app, self._draft, self._rows, self._pick_sheet = app, draft, rows, pick_sheet
        self._size = draft.force.elements[self._unit.id].size

    @property
    def _unit(self) -> UnitEntry:
        """As it is now: a field may have been accepted since this frame was drawn."""
        return self._draft.selection.units[0]

    def draw(self) -> float:
        """Draw the form, and return its bottom."""
        self._names()
        self._troops()
        self._leader()
        self._skills()
        self._weapons()
        self._kit()
        return self._rows.top + 12

    def _put(self, key: str) -> Callable[[Any], None]:
        return partial(self._draft.put, key)

    def _put_in(self, table: str, key: str) -> Callable[[Any], None]:
        return lambda value: self._draft.change_units(
            lambda unit: replace(unit, **{table: replace(getattr(unit, table), **{key: value})})
        )

    def _names(self) -> None:
        draft, units = self._draft, self._draft.selection.units
        element, *others = draft.selection.elements
        if not others:
            entries = draft.written.formations if element.parts else units
            entry = next(one for one in entries if one.id == element.id)
            name, organisation = self._rows.row(0, 180)
            self._rows.text(name, "Name", entry.name, lambda text: draft.describe(name=text), entry.id)
            self._rows.text(
                organisation,
                "Organisation",
                entry.organisation,
                lambda text: draft.describe(organisation=text),
                element.organisation,
            )
            if element.parts:
                draw_own_figures(self._rows, draft, element)
        if len(units) > 1:
            self._rows.top += 4
            self._rows.say(
                f"Below is {units[0].name or units[0].id}. What you change there goes to the "
                f"{len(units):,} units.",
                style.BODY,
            )

    def _troops(self) -> None:
        unit, draft = self._unit, self._draft
        if unit.members:
            again = partial(draft.recruit_from, Path(unit.members))
            self._rows.heading(
                "Troops",
                ("Read again", again),
                ("Another…", self._pick_sheet),
                ("Type figures", draft.drop_spreadsheet),
            )
            self._rows.text(self._rows.row(0)[0], "Type", unit.type, self._put("type"))
            self._rows.say(
                f"Size, skills and Endurance come from the {counted(self._size, 'recruit')} in "
                f"{Path(unit.members).name}.",
                style.BODY,
            )
            return
        each = unit.member_endurance or USUAL_ENDURANCE
        switch = (
            ("Endurance for each", self._list_endurance)
            if isinstance(each, int)
            else ("Same Endurance", partial(draft.put, "member_endurance", sorted(each)[len(each) // 2]))
        )
        self._rows.heading("Troops", switch, ("From a spreadsheet…", self._pick_sheet))
        kind, size, *endurance = self._rows.row(0, STEPPER, *[STEPPER] * isinstance(each, int))
        self._rows.text(kind, "Type", unit.type, self._put("type"))
        self._rows.number(
            size,
            "Size",
            self._size,
            NumberRange(1, MOST_MEMBERS),
            self._put("size"),
            "Troops, robots or vehicles",
        )
        if isinstance(each, int):
            self._rows.number(
                endurance[0],
                "Member Endurance",
                each,
                _ENDURANCE,
                self._put("member_endurance"),
                "High makes the unit Tough, and low makes it Weak",
            )
        else:
            self._rows.text(
                self._rows.row(0)[0],
                "Each member's Endurance",
                ", ".join(map(str, each)),
                self._read_endurance,
            )

    def _list_endurance(self) -> None:
        if self._size > _MOST_LISTED:
            raise Refusal(f"For more than {_MOST_LISTED} members, use a spreadsheet.")
        self._draft.put("member_endurance", (self._unit.member_endurance or USUAL_ENDURANCE,) * self._size)

    def _read_endurance(self, typed: str) -> None:
        each = tuple(_ENDURANCE.read(word, "Endurance") for word in re.findall(r"[^\s,;]+", typed) or [""])
        self._draft.put("member_endurance", each if len(each) > 1 else each[0])

    def _leader(self) -> None:
        unit, table = self._unit, self._draft.tables.morale
        self._rows.heading("Leader and pay")
        *places, pay = self._rows.row(0, 0, 0)
        draw_leader(self._rows, places, unit, self._draft.put)
        stops = [0, *(rung.at for rung in table.pay_above), *(-rung.at for rung in table.pay_below)]
        span = NumberRange(-100, 10_000, stops, lambda share: f"{share:+d}%" if share else "0%")
        self._rows.number(pay, "Pay", unit.pay, span, self._put("pay"), "Above or below the usual salary")

    def _skills(self) -> None:
        if (skills := self._unit.skills) is None:
            return
        self._rows.heading("Skills", ("Add skill", self._add_skill))
        for number, (name, level) in enumerate(skills.items()):
            text, stepper, cross = self._rows.row(0, STEPPER, HEIGHT, captions=False)
            label, change = f"Skill {number + 1}", partial(self._change_skill, number)
            self._rows.form.text(self._rows.canvas, text, label, name, partial(self._rename_skill, number))
            self._rows.form.number(
                self._rows.canvas, stepper, f"{label} level", level, NumberRange(0, MOST_LEVEL), change
            )
            self._rows.cross(cross, f"Remove skill {number + 1}", partial(change, None))

    def _add_skill(self) -> None:
        skills = self._unit.skills or {}
        known = set(map(skill_key, skills))
        offered = (
            *(weapon.skill for weapon in self._unit.weapons),
            *_SKILLS,
            *(f"Skill {n + 1}" for n in range(len(skills) + 1)),
        )
        self._teach(next(name for name in offered if skill_key(name) not in known), 0)

    def _change_skill(self, number: int, level: int | None) -> None:
        self._teach(list(self._unit.skills or {})[number], level)

    def _teach(self, name: str, level: int | None) -> None:
        """None takes the skill away."""

        def taught(unit: UnitEntry) -> UnitEntry:
            if unit.skills is None:
                return unit
            spelt = next((own for own in unit.skills if skill_key(own) == skill_key(name)), name)
            skills = {**unit.skills, spelt: level}
            return replace(unit, skills={own: held for own, held in skills.items() if held is not None})

        self._draft.change_units(taught)

    def _rename_skill(self, number: int, name: str) -> None:
        """Weapons that used it go on using it."""
        old = skill_key(list(self._unit.skills or {})[number])
        if not skill_key(name):
            raise Refusal("A skill needs a name.")

        def renamed(unit: UnitEntry) -> UnitEntry:
            if unit.skills is None:
                return unit
            skills = {name if skill_key(key) == old else key: level for key, level in unit.skills.items()}
            if len(skills) < len(unit.skills):
                raise Refusal(f"{unit.name or unit.id} has {name} already.")
            weapons = tuple(replace(w, skill=name) if skill_key(w.skill) == old else w for w in unit.weapons)
            return replace(unit, skills=skills, weapons=weapons)

        self._draft.change_units(renamed)

    def _weapons(self) -> None:
        weapons = self._unit.weapons
        self._rows.heading("Weapons", ("Add weapon", self._add_weapon))
        for number, weapon in enumerate(weapons):
            of, arm = f"Weapon {number + 1}", partial(self._change_weapon, number)
            name, damage, auto, cross = self._rows.row(0, 72, STEPPER, HEIGHT)
            self._rows.text(name, of, weapon.name, partial(arm, "name"))
            self._rows.text(damage, "Damage", weapon.damage, partial(arm, "damage"), of=of)
            self._rows.number(auto, "Auto", weapon.auto, FIGURE, partial(arm, "auto"), of=of)
            self._rows.cross(
                cross,
                f"Remove weapon {number + 1}",
                partial(self._remove_weapon, number),
                "A unit needs a weapon." * (len(weapons) == 1),
            )
            skill, choose, reach, _ = self._rows.row(0, HEIGHT, 80 + STEPPER, HEIGHT, captions=False)
            self._rows.form.text(
                self._rows.canvas,
                skill,
                f"{of} Skill",
                weapon.skill,
                partial(arm, "skill"),
                tip="The skill that it is used with",
            )
            button(
                self._rows.canvas,
                choose,
                "…",
                partial(self._offer_skills, partial(arm, "skill")),
                tip="Choose its skill",
            )
            choice_row(self._rows.canvas, reach, f"{of} Range", _RANGES, weapon.reach, partial(arm, "range"))

    def _offer_skills(self, then: Callable[[str], object]) -> None:
        roster = self._draft.force.elements[self._unit.id].roster
        names = self._unit.skills or (roster and roster.skills) or _SKILLS
        self._app.open_dialog(
            OptionsDialog("Used with", [Choice(name, partial(then, name)) for name in names])
        )

    def _rearm(self, how: Callable[[_Arms], _Arms]) -> None:
        """Each unit keeps the rest of its own weapons, and its last."""
        self._draft.change_units(lambda unit: replace(unit, weapons=how(unit.weapons) or unit.weapons))

    def _add_weapon(self) -> None:
        ranges = {weapon.reach for weapon in self._unit.weapons}
        added = next((one for one in _WEAPONS if one.reach not in ranges), RIFLE)
        self._rearm(lambda arms: (*arms, added))

    def _change_weapon(self, number: int, key: str, value: object) -> None:
        self._rearm(
            lambda arms: tuple(
                replace(one, **{key: value}) if n == number else one for n, one in enumerate(arms)
            )
        )

    def _remove_weapon(self, number: int) -> None:
        self._rearm(lambda arms: arms[:number] + arms[number + 1 :])

    def _kit(self) -> None:
        unit, some = self._unit, NumberRange(0, self._size)
        self._rows.heading("Armour and specialists")
        name, protection, marksmen = self._rows.row(0, STEPPER, STEPPER)
        self._rows.text(name, "Armour", unit.armour.name, self._put_in("armour", "name"), "none")
        self._rows.number(
            protection, "Protection", unit.armour.protection, FIGURE, self._put_in("armour", "protection")
        )
        self._rows.number(
            marksmen, "Marksmen", unit.marksmen, some, self._put("marksmen"), "They re-roll low damage dice"
        )
        draw_support(self._rows, unit.support, some, partial(self._put_in, "support"))
