"""Between battles: rest, replacements and merges, and champions who move and earn fame."""

from collections.abc import Iterator
from functools import partial
from itertools import permutations

from msgspec.structs import replace

from game.engine.codec import plain
from game.engine.wording import counted, joined
from game.plugin.campaign_kit import (
    EntryData,
    earnings,
    own_units,
    pay_news,
    recruit_options,
    share,
    with_counts,
    with_entry,
    with_units,
)
from game.plugin.campaign_support import (
    Aftermath,
    Army,
    CampaignSupport,
    Casualty,
    Homecoming,
    InterludeOption,
    Veteran,
)
from game.plugin.schema import NOBODY, typed_entry
from game.rules.honor.builder import BUILDER, price, price_of
from game.rules.honor.champions import one_commander
from game.rules.honor.editor import lasting_entry
from game.rules.honor.merging import merged
from game.rules.honor.tables import HonorTables
from game.rules.honor.units import MOST_CHAMPIONS, VESSEL, Battalion, BattalionEntry, Champion, battalion_from

_RESTS, _RESTED = "rests", "rested"  # counts: the army's rests left, and whether a battalion has had one
_SPENT_FORCE = 3  # the computer merges a battalion this weak, and takes its champions out of it
_MOST_POINTS = 12  # that fame can bring a commander to


def _fame_key(champion: Champion) -> str:
    return f"fame of {champion.name}"


def _price(tables: HonorTables, entry: EntryData) -> int:
    return price(entry, None, tables)


def _battalion(entry: EntryData, tables: HonorTables) -> Battalion:
    return battalion_from(typed_entry(entry, BattalionEntry), NOBODY, tables)


def _as(veteran: Veteran, unit: Battalion, tables: HonorTables) -> Veteran:
    """Return a veteran with a battalion's figures, and with nothing that belongs to one battle."""
    return with_entry(veteran, resting=None, aboard=None, **plain(lasting_entry(tables, unit)))


def _gain(veteran: Veteran, unit: Battalion, tables: HonorTables) -> int:
    return _price(tables, _as(veteran, unit, tables).entry) - _price(tables, veteran.entry)


def come_home(aftermath: Aftermath[Battalion, HonorTables]) -> Homecoming:
    tables, (army, _, lost) = aftermath.end.tables, aftermath.as_it_stands
    table, fallen, counts = tables.campaign, list(lost), dict(army.counts)
    pay = earnings(aftermath, table.pay, partial(_price, tables))
    news = [pay_news(aftermath, pay)]
    for unit in own_units(aftermath):
        if unit.trapped and not unit.is_lost:  # the battle ended in the middle of a round
            army = army.without(unit.id)
            fallen.append(Casualty(unit.name, "lost underground", unit.id))
        if veteran := army.unit(unit.id):
            army = army.with_unit(_as(veteran, unit, tables))
        for champion in unit.champions:
            fame = counts.pop(_fame_key(champion), 0)
            if veteran is None:
                fallen.append(Casualty(champion.name, f"fell with {unit.name}"))
                news.append(f"{champion.name} fell with {unit.name}.")
                continue
            deeds = aftermath.champions_deeds.get(champion.name)
            earned = 0 if aftermath.resigned or unit.is_to_come else table.fame.battle[aftermath.verdict]
            earned += table.fame.defeated * len(deeds.defeated if deeds else ())
            counts[_fame_key(champion)] = fame + earned
            if earned:
                in_all = f", making {fame + earned}" if fame else ""
                news.append(f"{champion.name} earns {earned} fame{in_all}.")
    units = tuple(with_counts(one, **{_RESTED: 0}) for one in army.units)
    army = replace(army, units=units, funds=army.funds + pay, counts=counts | {_RESTS: table.rests})
    return Homecoming(army, tuple(news), tuple(fallen))


def options(army: Army, tables: HonorTables) -> Iterator[InterludeOption]:
    pairs = [(one, _battalion(one.entry, tables)) for one in army.units]
    for veteran, unit in pairs:
        yield from _rest(army, veteran, unit, tables)
        yield from _replacements(army, veteran, unit, tables)
        for place in range(len(unit.champions)):
            yield from _honours(army, veteran, unit, place, tables)
    for one, other in permutations(pairs, 2):
        yield from _merge(army, one, other, tables)
        yield from _transfers(army, one, other, tables)
    yield from recruit_options(
        army,
        tables.campaign.recruits,
        partial(_price, tables),
        lambda entry: _figures(_battalion(entry, tables)),
    )


def _figures(unit: Battalion) -> str:
    figures = f"Force {unit.force}, Offense {unit.offense}, Durability {unit.durability}"
    return ", ".join([figures, f"movement {unit.movement}", *unit.abilities])


def _rest(army: Army, veteran: Veteran, unit: Battalion, tables: HonorTables) -> Iterator[InterludeOption]:
    force, left = min(unit.force + tables.campaign.rest_force, tables.full_force), army.counts.get(_RESTS, 0)
    champions = tuple(replace(one, points=one.full_points) for one in unit.champions)
    rested = replace(unit, force=force, charges=max(unit.charges, unit.full_charges), champions=champions)
    if rested == unit or veteran.counts.get(_RESTED):
        return
    spent = sum(one.full_points - one.points for one in unit.champions)
    gains = {"force": force - unit.force, "charge": rested.charges - unit.charges, "command point": spent}
    words = (counted(n, name, "force" if name == "force" else "") for name, n in gains.items() if n)

    def rest() -> Army:
        after = army.with_unit(with_counts(_as(veteran, rested, tables), **{_RESTED: 1}))
        return replace(after, counts=army.counts | {_RESTS: left - 1})

    effect = f"Regains {joined(words)}. The army has {counted(left, 'rest')} left"
    why_not = None if left else "There is no time for another battalion to rest."
    yield InterludeOption(
        f"rest {veteran.id}", "Rest", effect, 0, rest, veteran.id, sum(gains.values()), why_not
    )


def _replacements(
    army: Army, veteran: Veteran, unit: Battalion, tables: HonorTables
) -> Iterator[InterludeOption]:
    if unit.force < tables.full_force:
        stronger = replace(unit, force=unit.force + 1)
        gain = max(_gain(veteran, stronger, tables), 1)
        yield InterludeOption(
            f"replace {veteran.id}",
            "Replacements",
            f"Force {unit.force} to {stronger.force}",
            share(gain, tables.campaign.replacement_percent),
            partial(army.with_unit, _as(veteran, stronger, tables)),
            veteran.id,
            gain,
        )


def _honours(
    army: Army, veteran: Veteran, unit: Battalion, place: int, tables: HonorTables
) -> Iterator[InterludeOption]:
    """Yield what a champion's fame can buy."""
    champion, table = unit.champions[place], tables.campaign.fame
    fame = army.counts.get(_fame_key(champion), 0)

    def honour(key: str, gift: str, needs: int, better: Champion, is_used: bool) -> InterludeOption:
        champions = (*unit.champions[:place], better, *unit.champions[place + 1 :])
        after = army.with_unit(_as(veteran, replace(unit, champions=champions), tables))
        return InterludeOption(
            f"{key} {veteran.id} {place}",
            f"{champion.name}: {gift}",
            f"Spends {needs} fame",
            0,
            lambda: replace(after, counts=army.counts | {_fame_key(champion): fame - needs}),
            veteran.id,
            worth=int(is_used),
            why_not=None if fame >= needs else f"That needs {needs} fame, and {champion.name} has {fame}.",
        )

    commands = champion.role == "command"
    if champion.dice == 1:
        yield honour("die", "a second die", table.fighting_die, replace(champion, dice=2), not commands)
    if champion.full_points < _MOST_POINTS:
        wiser = replace(champion, points=champion.points + 1, full_points=champion.full_points + 1)
        yield honour("point", "a command point", table.command_point, wiser, commands)


def _merge(
    army: Army, giving: tuple[Veteran, Battalion], taking: tuple[Veteran, Battalion], tables: HonorTables
) -> Iterator[InterludeOption]:
    (giver, donor), (taker, receiver) = giving, taking
    unit = merged(receiver, [donor], receiver.force + donor.force)
    alike = (VESSEL in donor.abilities) == (VESSEL in receiver.abilities)
    if alike and unit.force <= tables.full_force and len(unit.champions) <= MOST_CHAMPIONS:
        rested = max(one.counts.get(_RESTED, 0) for one in (giver, taker))
        after = with_counts(_as(taker, unit, tables), **{_RESTED: rested})
        gain = _gain(taker, unit, tables) - _price(tables, giver.entry)
        is_wise = donor.force <= min(_SPENT_FORCE, receiver.force) and donor.abilities == unit.abilities
        yield InterludeOption(
            f"merge {giver.id} into {taker.id}",
            f"Merge into {taker.name}",
            _figures(unit),
            max(gain, 0),
            partial(army.without(giver.id).with_unit, after),
            giver.id,
            worth=1 / unit.force if is_wise and receiver.abilities == unit.abilities else 0,
        )


def _transfers(
    army: Army, leaving: tuple[Veteran, Battalion], joining: tuple[Veteran, Battalion], tables: HonorTables
) -> Iterator[InterludeOption]:
    (old, source), (new, host) = leaving, joining

    def transfer(left: Battalion, stronger: Battalion) -> Army:
        return with_units(army, [_as(old, left, tables), _as(new, stronger, tables)])

    for place, champion in enumerate(source.champions if len(host.champions) < MOST_CHAMPIONS else ()):
        left = replace(source, champions=source.champions[:place] + source.champions[place + 1 :])
        stronger = replace(host, champions=one_commander([*host.champions, champion]))
        before, after = (
            sum(price_of(one, tables) for one in two) for two in ((source, host), (left, stronger))
        )
        cost, demoted = max(after - before, 0), champion.role == "command" and host.in_command
        is_wise = source.force <= _SPENT_FORCE < host.force and not demoted
        yield InterludeOption(
            f"transfer {old.id} {place} to {new.id}",
            f"Send {champion.name} to {new.name}",
            f"Joins a battalion of force {host.force}" + (", and turns to fighting" if demoted else ""),
            cost,
            partial(transfer, left, stronger),
            old.id,
            worth=(cost + 0.01) * host.force / 10 if is_wise else 0,
        )


def note(army: Army, veteran: Veteran, tables: HonorTables) -> str | None:
    champions = _battalion(veteran.entry, tables).champions
    parts = [f"{one.name} has {army.counts.get(_fame_key(one), 0)} fame." for one in champions]
    return " ".join([*parts, "Rested."] if veteran.counts.get(_RESTED) else parts) or None


CAMPAIGN = CampaignSupport[Battalion, HonorTables](
    come_home=come_home, options=options, note=note, cost_of_change=BUILDER.cost_of_change
)
