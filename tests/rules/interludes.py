"""An army that has fought one battle, in the interlude before its second."""

from game.campaign import interlude, progress
from game.campaign.computer import decide_for
from game.plugin.registry import rule_set
from tests.campaign import kit

CAMP = {"id": "camp", "cells": [[x, y] for x in range(3) for y in range(8)], "deploy": ["blue"]}
_FOES = {"squads": {"squad": "8 grunts, Rifle"}}


def changing(**changes):
    """Return a referee's edit that sets these fields of these units. With a fate, a unit leaves the field."""

    def edit(context):
        for name, fields in changes.items():
            context.update_unit(context.units[name], **fields)
            if "fate" in fields:
                context.remove_unit(context.units[name], fields["fate"])

    return edit


class Camp:
    """Blue's interlude after a battle that ended with `changes` to its `units`, which are entries by id."""

    def __init__(self, folder, rules, units, changes=None, won=True, house=None, funds=1000, seed=1):
        foe = kit.foe("foe", (13, 7), **_FOES.get(rules, {}))
        own = [
            {"id": name, "side": "blue", **entry}
            | ({} if {"aboard", "leads"} & set(entry) else {"at": [number // 8, number % 8]})
            for number, (name, entry) in enumerate(units.items())
        ]
        second = {"units": [foe], "places": [CAMP]}
        battles = [
            {"id": "one", "next": "two", "holds": {"units": [*own, foe]}},
            {"id": "two", "next": "two", "holds": second},
        ]
        path = kit.write(folder, battles, rules, funds=funds, house_rules=house or {})
        self.campaign, self.rules = kit.begun(path, seed), rule_set(rules)
        self.fight(changes, won)

    def fight(self, changes=None, won=True):
        edit = changing(**changes or {}) if not callable(changes) else changes
        self.campaign = kit.fought(self.campaign, "red" if won else "blue", edit)

    @property
    def camp(self):
        return self.campaign.camp("blue")

    @property
    def army(self):
        return self.camp.army

    @property
    def fallen(self):
        return {one.name: one.fate for one in self.camp.fallen}

    @property
    def options(self):
        return {one.key: one for one in interlude.options_of(self.campaign, "blue")}

    @property
    def units(self):
        """Blue's units as the next battle would begin."""
        start = progress.next_scenario(self.campaign).start
        return {name: unit for name, unit in start.units.items() if unit.side == "blue"}

    def price(self, **entry):
        return self.rules.forces.price(entry, None, interlude.setup_between(self.campaign).tables)

    def choose(self, *keys):
        """Make these choices, and return what they cost."""
        funds = self.army.funds
        for key in keys:
            self.campaign = interlude.choose(self.campaign, "blue", key)
        return funds - self.army.funds

    def let_the_computer_choose(self):
        self.campaign = decide_for(self.campaign, "blue")
