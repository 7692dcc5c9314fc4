"""The form for whatever is selected. With several units it shows the first, and changes them all."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median_high
from typing import Any

from msgspec.structs import replace

from game.client.screens.force_builder.document import ForceDocument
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
from game.rules.mercenary import force_file
from game.rules.mercenary.force_file import USUAL_ENDURANCE, UnitEntry, WeaponEntry, skill_key

_MOST_LISTED = 200
_Weapons = tuple[WeaponEntry, ...]
_SIZE, _ENDURANCE = NumberRange(1, force_file.MOST_MEMBERS), NumberRange(1, force_file.MOST_ENDURANCE)
_SKILL_LEVEL = NumberRange(0, force_file.MOST_LEVEL)
_RANGES = {"rifle": "Rifle", "pistol": "Pistol", "melee": "Melee"}
_WEAPONS = (
    RIFLE,
    WeaponEntry("Blade", "3D+2", "Melee (blade)"),
    WeaponEntry("Snub pistol", "3D+3", "Gun Combat (slug pistols)", 0, "pistol"),
)
_SKILLS = (*(weapon.skill for weapon in _WEAPONS), "Gun Combat (energy rifles)", "Heavy Weapons (launchers)")


class UnitForm:
    """The selection's form, for one frame."""

    def __init__(self, app: App, document: ForceDocument, pick_sheet: Action) -> None:
        self._app, self._document, self._pick_sheet = app, document, pick_sheet
        self._size = document.force.elements[self._unit.id].size

    @property
    def _unit(self) -> UnitEntry:
        """The first selected unit, read afresh since a field may have been accepted after drawing."""
        return self._document.selection.units[0]

    def draw(self, rows: FormRows) -> float:
        """Draw the form, and return its bottom."""
        self._draw_names(rows)
        self._draw_troops(rows)
        self._draw_leader(rows)
        self._draw_skills(rows)
        self._draw_weapons(rows)
        self._draw_armour(rows)
        return rows.top + 12

    def _put(self, key: str) -> Callable[[Any], None]:
        return partial(self._document.put, key)

    def _put_in(self, table: str, key: str) -> Callable[[Any], None]:
        return lambda value: self._document.change_units(
            lambda unit: replace(unit, **{table: replace(getattr(unit, table), **{key: value})})
        )

    def _draw_names(self, rows: FormRows) -> None:
        document, units = self._document, self._document.selection.units
        element, *others = document.selection.elements
        if not others:
            entries = document.written.formations if element.parts else units
            entry = next(one for one in entries if one.id == element.id)
            name, kind = rows.row(0, 180)
            rows.text(name, "Name", entry.name, lambda text: document.describe(name=text), entry.id)
            rows.text(kind, "Organisation", entry.organisation, self._set_organisation, element.organisation)
            if element.parts:
                draw_own_figures(rows, document, element)
        if len(units) > 1:
            rows.top += 4
            advice = f"What you change there goes to the {len(units):,} units."
            rows.paragraph(f"Below is {units[0].name or units[0].id}. {advice}", style.BODY)

    def _set_organisation(self, text: str) -> None:
        self._document.describe(organisation=text)

    def _draw_troops(self, rows: FormRows) -> None:
        unit, document = self._unit, self._document
        if unit.members:
            again = "Read again", partial(document.recruit_from, Path(unit.members))
            by_hand = "Type figures", document.drop_spreadsheet
            rows.heading("Troops", again, ("Another…", self._pick_sheet), by_hand)
            rows.text(rows.row(0)[0], "Type", unit.type, self._put("type"))
            source = f"the {counted(self._size, 'recruit')} in {Path(unit.members).name}"
            rows.paragraph(f"Size, skills and Endurance come from {source}.", style.BODY)
            return
        each = unit.member_endurance or USUAL_ENDURANCE
        if isinstance(each, int):
            switch: tuple[str, Action] = "Endurance for each", self._list_endurance
        else:
            switch = "Same Endurance", partial(document.put, "member_endurance", median_high(each))
        rows.heading("Troops", switch, ("From a spreadsheet…", self._pick_sheet))
        steppers = (STEPPER, STEPPER) if isinstance(each, int) else (STEPPER,)
        kind, size, *endurance = rows.row(0, *steppers)
        rows.text(kind, "Type", unit.type, self._put("type"))
        rows.number(size, "Size", self._size, _SIZE, self._put("size"), "Troops, robots or vehicles")
        if isinstance(each, int):
            tip = "High makes the unit Tough, and low makes it Weak"
            put = self._put("member_endurance")
            rows.number(endurance[0], "Member Endurance", each, _ENDURANCE, put, tip)
        else:
            listed = ", ".join(map(str, each))
            rows.text(rows.row(0)[0], "Each member's Endurance", listed, self._read_endurance)

    def _list_endurance(self) -> None:
        if self._size > _MOST_LISTED:
            raise Refusal(f"For more than {_MOST_LISTED} members, use a spreadsheet.")
        self._document.put("member_endurance", (self._unit.member_endurance or USUAL_ENDURANCE,) * self._size)

    def _read_endurance(self, typed: str) -> None:
        each = tuple(_ENDURANCE.read(word, "Endurance") for word in re.findall(r"[^\s,;]+", typed) or [""])
        self._document.put("member_endurance", each if len(each) > 1 else each[0])

    def _draw_leader(self, rows: FormRows) -> None:
        unit, table = self._unit, self._document.tables.morale
        rows.heading("Leader and pay")
        *places, pay = rows.row(0, 0, 0)
        draw_leader(rows, places, unit, self._put)
        stops = [0, *(rung.at for rung in table.pay_above), *(-rung.at for rung in table.pay_below)]
        pay_range = NumberRange(-100, 10_000, stops, lambda share: f"{share:+d}%" if share else "0%")
        rows.number(pay, "Pay", unit.pay, pay_range, self._put("pay"), "Above or below the usual salary")

    def _draw_skills(self, rows: FormRows) -> None:
        if (skills := self._unit.skills) is None:
            return
        rows.heading("Skills", ("Add skill", self._add_skill))
        for number, (name, level) in enumerate(skills.items()):
            text, stepper, cross = rows.row(0, STEPPER, HEIGHT, captions=False)
            label, change = f"Skill {number + 1}", partial(self._change_skill, number)
            rows.form.text(rows.canvas, text, label, name, partial(self._rename_skill, number))
            rows.form.number(rows.canvas, stepper, f"{label} level", level, _SKILL_LEVEL, change)
            rows.remove_button(cross, f"Remove skill {number + 1}", partial(change, None))

    def _add_skill(self) -> None:
        skills = self._unit.skills or {}
        known = set(map(skill_key, skills))
        unnamed = (f"Skill {n + 1}" for n in range(len(skills) + 1))
        offered = (*(weapon.skill for weapon in self._unit.weapons), *_SKILLS, *unnamed)
        self._set_skill(next(name for name in offered if skill_key(name) not in known), 0)

    def _change_skill(self, number: int, level: int | None) -> None:
        self._set_skill(list(self._unit.skills or {})[number], level)

    def _set_skill(self, name: str, level: int | None) -> None:
        """Set a skill's level in every selected unit; None takes the skill away."""

        def changed(unit: UnitEntry) -> UnitEntry:
            if unit.skills is None:
                return unit
            spelt = next((own for own in unit.skills if skill_key(own) == skill_key(name)), name)
            skills = {**unit.skills, spelt: level}
            return replace(unit, skills={own: held for own, held in skills.items() if held is not None})

        self._document.change_units(changed)

    def _rename_skill(self, number: int, name: str) -> None:
        """Rename a skill, and with it the skill of the weapons that use it."""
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

        self._document.change_units(renamed)

    def _draw_weapons(self, rows: FormRows) -> None:
        weapons = self._unit.weapons
        rows.heading("Weapons", ("Add weapon", self._add_weapon))
        for number, weapon in enumerate(weapons):
            of, change = f"Weapon {number + 1}", partial(self._change_weapon, number)
            name, damage, auto, cross = rows.row(0, 72, STEPPER, HEIGHT)
            rows.text(name, of, weapon.name, partial(change, "name"))
            rows.text(damage, "Damage", weapon.damage, partial(change, "damage"), of=of)
            rows.number(auto, "Auto", weapon.auto, FIGURE, partial(change, "auto"), of=of)
            why_not = "A unit needs a weapon." if len(weapons) == 1 else None
            rows.remove_button(cross, f"Remove {of.lower()}", partial(self._remove_weapon, number), why_not)
            skill, choose, reach, _ = rows.row(0, HEIGHT, 80 + STEPPER, HEIGHT, captions=False)
            set_skill, tip = partial(change, "skill"), "The skill that it is used with"
            rows.form.text(rows.canvas, skill, f"{of} Skill", weapon.skill, set_skill, tip=tip)
            button(rows.canvas, choose, "…", partial(self._offer_skills, set_skill), tip="Choose its skill")
            choice_row(rows.canvas, reach, f"{of} Range", _RANGES, weapon.reach, partial(change, "range"))

    def _offer_skills(self, then: Callable[[str], object]) -> None:
        roster = self._document.force.elements[self._unit.id].roster
        names = self._unit.skills or (roster and roster.skills) or _SKILLS
        choices = [Choice(name, partial(then, name)) for name in names]
        self._app.open_dialog(OptionsDialog("Used with", choices))

    def _change_weapons(self, how: Callable[[_Weapons], _Weapons]) -> None:
        """Apply a change to each selected unit's own weapons, unless it would leave none."""
        self._document.change_units(lambda unit: replace(unit, weapons=how(unit.weapons) or unit.weapons))

    def _add_weapon(self) -> None:
        ranges = {weapon.reach for weapon in self._unit.weapons}
        added = next((one for one in _WEAPONS if one.reach not in ranges), RIFLE)
        self._change_weapons(lambda weapons: (*weapons, added))

    def _change_weapon(self, number: int, key: str, value: object) -> None:
        def changed(weapons: _Weapons) -> _Weapons:
            return tuple(replace(w, **{key: value}) if n == number else w for n, w in enumerate(weapons))

        self._change_weapons(changed)

    def _remove_weapon(self, number: int) -> None:
        self._change_weapons(lambda weapons: weapons[:number] + weapons[number + 1 :])

    def _draw_armour(self, rows: FormRows) -> None:
        unit, some = self._unit, NumberRange(0, self._size)
        rows.heading("Armour and specialists")
        name, protection, marksmen = rows.row(0, STEPPER, STEPPER)
        rows.text(name, "Armour", unit.armour.name, self._put_in("armour", "name"), "none")
        set_protection, tip = self._put_in("armour", "protection"), "They re-roll low damage dice"
        rows.number(protection, "Protection", unit.armour.protection, FIGURE, set_protection)
        rows.number(marksmen, "Marksmen", unit.marksmen, some, self._put("marksmen"), tip)
        draw_support(rows, unit.support, some, partial(self._put_in, "support"))
