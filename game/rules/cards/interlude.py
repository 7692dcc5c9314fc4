"""Between battles: data sheets are restored, and groups filled up or joined together."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.wording import capitalised, counted
from game.plugin.campaign_kit import (
    EntryData,
    earnings,
    pay_news,
    recruit_options,
    share,
    unused_name,
    with_entry,
    with_recruit,
    with_units,
)
from game.plugin.campaign_support import (
    Aftermath,
    Army,
    CampaignSupport,
    Homecoming,
    InterludeOption,
    Veteran,
)
from game.rules.cards.builder import BUILDER, price
from game.rules.cards.tables import CardsTables
from game.rules.cards.units import Stand
from game.spelling import folded

_NEW_NAMES = {"rifles": "Reserve", "heavy": "Support"}


class _Group(NamedTuple):
    name: str
    squads: Sequence[Veteran]

    @property
    def title(self) -> str:
        return capitalised(self.name)

    @property
    def crossed(self) -> int:
        """A squad that left the field early missed later fire, so the worst sheet is the group's."""
        return max(int(one.entry.get("condition", {}).get("crossed", 0)) for one in self.squads)

    @property
    def kind(self) -> str:
        return "heavy" if all(one.entry.get("kind") == "heavy" for one in self.squads) else "rifles"

    @property
    def commander(self) -> str | None:
        return self.squads[0].entry.get("commander")

    def spare(self, tables: CardsTables) -> int:
        """Return its squads beyond the usual least; below 0 if it is under strength."""
        return len(self.squads) - int(getattr(tables.campaign.new_group, self.kind))

    def with_sheet(self, crossed: int) -> list[Veteran]:
        condition = {"crossed": crossed} if crossed > 0 else None
        return [with_entry(one, group=self.name, condition=condition) for one in self.squads]


def _groups(army: Army) -> list[_Group]:
    found: dict[str, tuple[str, list[Veteran]]] = {}
    for one in (one for one in army.units if one.entry.get("kind") != "carrier"):
        name = one.entry.get("group") or one.id
        found.setdefault(folded(name), (name, []))[1].append(one)
    return [_Group(*group) for group in found.values()]


def _price(tables: CardsTables, entry: EntryData) -> int:
    return price(entry, None, tables)


def come_home(aftermath: Aftermath[Stand, CardsTables]) -> Homecoming:
    tables, (army, _, fallen) = aftermath.end.tables, aftermath.as_it_stands
    pay = earnings(aftermath, tables.campaign.pay, partial(_price, tables))
    news, groups = [pay_news(aftermath, pay)], _groups(army)
    army = with_units(army, (with_entry(one, condition=None) for one in army.units))
    for group in (group for group in groups if group.crossed):
        crossed = max(group.crossed - tables.campaign.free_columns[aftermath.verdict], 0)
        army = with_units(army, group.with_sheet(crossed))
        state = f"still has {counted(crossed, 'column')} crossed off" if crossed else "is clean again"
        news.append(f"The sheet of {group.title} {state}.")
    return Homecoming(replace(army, funds=army.funds + pay), tuple(news), fallen)


def options(army: Army, tables: CardsTables) -> Iterator[InterludeOption]:
    groups = _groups(army)
    for group in groups:
        yield from _restore(army, group, tables)
        yield from _replacement(army, group, tables)
        for other in groups:
            if other is not group and other.commander == group.commander:
                yield from _regroup(army, group, other, tables)
    yield from (_new_group(army, kind, groups, tables) for kind in _NEW_NAMES)
    yield _new_carrier(army, tables)


def _restore(army: Army, group: _Group, tables: CardsTables) -> Iterator[InterludeOption]:
    if crossed := min(group.crossed, len(tables.sheet) - 1):
        now, then = tables.sheet[crossed], tables.sheet[crossed - 1]
        points = sum(_price(tables, one.entry) for one in group.with_sheet(0))
        yield InterludeOption(
            f"restore {group.name}",
            f"Restore a column for {group.title}",
            f"Prior Effect {now.prior_effect} to {then.prior_effect}, Morale {then.morale}",
            share(points, tables.campaign.column_percent),
            partial(with_units, army, group.with_sheet(crossed - 1)),
            group.squads[0].id,
            worth=points * (now.prior_effect - then.prior_effect) / 100,
        )


def _replacement(army: Army, group: _Group, tables: CardsTables) -> Iterator[InterludeOption]:
    if len(group.squads) < tables.campaign.most_squads:
        like = group.with_sheet(group.crossed)[0].entry
        entry = {key: like[key] for key in ("group", "commander", "condition", "aboard") if key in like}
        points = _price(tables, {"kind": group.kind})
        yield InterludeOption(
            f"replace {group.name}",
            f"A new squad for {group.title}",
            f"From {counted(len(group.squads), 'squad')} to {len(group.squads) + 1}, on the same sheet",
            points,
            partial(with_recruit, army, f"{group.title} draft", entry | {"kind": group.kind}),
            group.squads[0].id,
            worth=points * (1 - group.crossed / len(tables.sheet) / 2),
        )


def _regroup(army: Army, source: _Group, host: _Group, tables: CardsTables) -> Iterator[InterludeOption]:
    """Yield the joining of two groups where one is under strength, or else the loan of a spare squad."""

    def option(verb: str, label: str, moving: Sequence[Veteran], is_wise: bool) -> InterludeOption:
        carrier = host.squads[0].entry.get("aboard")
        joined = _Group(host.name, [*host.squads, *(with_entry(one, aboard=carrier) for one in moving)])
        crossed = ceil((host.crossed * len(host.squads) + source.crossed * len(moving)) / len(joined.squads))
        return InterludeOption(
            f"{verb} {source.name} to {host.name}",
            label,
            f"{host.title}: {len(joined.squads)} squads, {counted(crossed, 'column')} crossed off",
            0,
            partial(with_units, army, joined.with_sheet(crossed)),
            moving[0].id,
            worth=int(is_wise and source.kind == host.kind),
        )

    room, last = tables.campaign.most_squads - len(host.squads), source.squads[-1]
    if len(source.squads) <= room and min(source.spare(tables), host.spare(tables)) < 0:
        yield option("join", f"Join {source.title} to {host.title}", source.squads, len(source.squads) == 1)
    elif room > 0 and host.spare(tables) < 0 < source.spare(tables):
        yield option("lend", f"Move {last.name} to {host.title}", [last], False)


def _new_group(army: Army, kind: str, groups: Sequence[_Group], tables: CardsTables) -> InterludeOption:
    table, name = tables.campaign, unused_name(_NEW_NAMES[kind], (group.name for group in groups))
    size = min(getattr(table.new_group, kind), table.most_squads)
    points = size * _price(tables, {"kind": kind})

    def enlist() -> Army:
        after = army
        for number in range(1, size + 1):
            after = with_recruit(after, f"{name} squad {number}", {"kind": kind, "group": name})
        return after

    is_full = len(groups) >= table.most_groups
    return InterludeOption(
        f"recruit {kind}",
        f"Recruit a {'rifle' if kind == 'rifles' else kind} group",
        f"{counted(size, 'squad')}, with a clean sheet",
        points,
        enlist,
        worth=points,
        why_not=f"A company has at most {counted(table.most_groups, 'group')}." if is_full else None,
    )


def _new_carrier(army: Army, tables: CardsTables) -> InterludeOption:
    (option,) = recruit_options(
        army,
        {"Carrier": {"kind": "carrier"}},
        partial(_price, tables),
        lambda entry: "Unarmed, and carries one group",
    )
    most = tables.campaign.most_groups
    if sum(one.entry.get("kind") == "carrier" for one in army.units) >= most:
        option = option._replace(why_not=f"A company has at most {counted(most, 'carrier')}.")
    return option._replace(worth=0)  # the computer wants squads


CAMPAIGN = CampaignSupport[Stand, CardsTables](
    come_home=come_home, options=options, cost_of_change=BUILDER.cost_of_change
)
