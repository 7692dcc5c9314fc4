"""Between battles: wrecks are salvaged and repaired, frames bought, and systems refitted."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.engine.wording import a_or_an, counted, joined
from game.plugin.campaign_kit import (
    EntryData,
    earnings,
    own_units,
    passes,
    pay_news,
    recruit_options,
    share,
    with_counts,
    with_entry,
)
from game.plugin.campaign_support import (
    Aftermath,
    Army,
    CampaignSupport,
    Homecoming,
    InterludeOption,
    Veteran,
)
from game.rules.frames.builder import BUILDER, price
from game.rules.frames.refit import SYSTEM_NAMES
from game.rules.frames.tables import FramesTables
from game.rules.frames.units import SYSTEMS, USUAL_FRAMES, Squad

_WRECKS = "wrecks"  # a squad's count of the frames that can be repaired
_VETERAN = {"veteran": True}  # the whole of its condition: a frame that is lost counts for nothing again
_IN_FULL = 100  # per cent
_SCARCE = 0.5  # the computer rates a system at this share of its points, as it takes no damage


def _price(tables: FramesTables, entry: EntryData) -> int:
    return price(entry, None, tables)


def _frames(entry: EntryData) -> int:
    return int(entry.get("frames", USUAL_FRAMES))


def come_home(aftermath: Aftermath[Squad, FramesTables]) -> Homecoming:
    tables, (army, _, fallen) = aftermath.end.tables, aftermath.as_it_stands
    pay = earnings(aftermath, tables.campaign.pay, partial(_price, tables))
    news = [pay_news(aftermath, pay)]
    for unit in own_units(aftermath):
        if veteran := army.unit(unit.id):
            began = aftermath.start.units.get(unit.id, unit)
            lost = max(unit.full - unit.frames - (began.full - began.frames), 0)  # `full` follows a Build
            saved = passes(aftermath.random, lost, tables.campaign.salvage_on[aftermath.verdict])
            veteran = with_counts(veteran, **{_WRECKS: veteran.counts.get(_WRECKS, 0) + saved})
            army = army.with_unit(with_entry(veteran, spot=None, condition=_VETERAN))
            if lost:
                news.append(
                    f"{unit.name} lost {counted(lost, 'frame')}, and {saved or 'none'} can be repaired."
                )
    return Homecoming(replace(army, funds=army.funds + pay), tuple(news), fallen)


def set_out(army: Army, tables: FramesTables) -> Homecoming:
    """Mark the recruits as veterans too, so that a battle's Build step leaves the whole army as it is."""
    return Homecoming(replace(army, units=tuple(with_entry(one, condition=_VETERAN) for one in army.units)))


def options(army: Army, tables: FramesTables) -> Iterator[InterludeOption]:
    for veteran in army.units:
        yield from _more_frames(army, veteran, tables)
        yield from _refits(army, veteran, tables)
    yield from recruit_options(army, tables.campaign.recruits, partial(_price, tables), _figures)


def _figures(entry: EntryData) -> str:
    systems = entry.get("systems", [])
    fitted = [counted(systems.count(one), SYSTEM_NAMES[one].lower()) for one in SYSTEMS if one in systems]
    return f"{counted(_frames(entry), 'frame')} with {joined(fitted) or 'no systems'}"


def _gain(old: Veteran, new: Veteran, tables: FramesTables) -> int:
    return max(_price(tables, new.entry) - _price(tables, old.entry), 1)


def _more_frames(army: Army, veteran: Veteran, tables: FramesTables) -> Iterator[InterludeOption]:
    frames, wrecks, table = _frames(veteran.entry), veteran.counts.get(_WRECKS, 0), tables.campaign
    if frames >= tables.squad.most_frames:
        return
    after = with_entry(veteran, frames=frames + 1)
    gain, effect = _gain(veteran, after, tables), f"From {counted(frames, 'frame')} to {frames + 1}"
    verb, label, percent = "replace", "Buy a frame", _IN_FULL
    if wrecks:
        verb, label, percent = "repair", "Repair a wreck", table.repair_percent
        after = with_counts(after, **{_WRECKS: wrecks - 1})
    apply = partial(army.with_unit, after)
    yield InterludeOption(
        f"{verb} {veteran.id}", label, effect, share(gain, percent), apply, veteran.id, gain
    )


def _refits(army: Army, veteran: Veteran, tables: FramesTables) -> Iterator[InterludeOption]:
    systems, limits = list(veteran.entry.get("systems", ())), tables.squad
    for system in SYSTEMS:
        name = SYSTEM_NAMES[system].lower()
        if len(systems) < limits.most_systems and systems.count(system) < limits.most_of_a_kind:
            after = with_entry(veteran, systems=[*systems, system])
            gain = _gain(veteran, after, tables)
            yield InterludeOption(
                f"fit {system} {veteran.id}",
                f"Fit another {name}" if system in systems else f"Fit {a_or_an(name)}",
                _figures(after.entry),
                gain,
                partial(army.with_unit, after),
                veteran.id,
                worth=gain * _SCARCE,
            )
    for system in dict.fromkeys(systems):
        place = systems.index(system)
        after = with_entry(veteran, systems=systems[:place] + systems[place + 1 :])
        label, apply = f"Strip out one {SYSTEM_NAMES[system].lower()}", partial(army.with_unit, after)
        yield InterludeOption(
            f"strip {system} {veteran.id}", label, _figures(after.entry), 0, apply, veteran.id
        )


def note(army: Army, veteran: Veteran, tables: FramesTables) -> str | None:
    wrecks = veteran.counts.get(_WRECKS)
    return f"{counted(wrecks, 'wreck')} to repair." if wrecks else None


CAMPAIGN = CampaignSupport[Squad, FramesTables](
    come_home=come_home, options=options, set_out=set_out, note=note, cost_of_change=BUILDER.cost_of_change
)
