"""Between battles: replacements, promotions, the surgeon, and who leads whom."""

from collections.abc import Iterator
from functools import partial

from game.engine.wording import counted
from game.plugin.campaign_kit import EntryData, recruit_options, share, with_counts, with_entry
from game.plugin.campaign_support import Army, CampaignSupport, InterludeOption, Veteran
from game.rules.squads.builder import BUILDER, price
from game.rules.squads.homecoming import EXPERIENCE, FULL, come_home
from game.rules.squads.shorthand import Shorthand, read_shorthand
from game.rules.squads.tables import Promotion, SquadsTables
from game.rules.squads.units import Troops

_USUAL_BODY = 21  # the sum of three characteristics


def _price(tables: SquadsTables, entry: EntryData) -> int:
    return price(entry, None, tables)


def _squad(veteran: Veteran, tables: SquadsTables) -> Shorthand | None:
    return read_shorthand(veteran.entry["squad"], tables) if "squad" in veteran.entry else None


def _promotion(squad: Shorthand, tables: SquadsTables) -> Promotion | None:
    promotion = tables.campaign.promotion.get(squad.quality)
    return promotion if promotion and promotion.to in tables.quality else None


def options(army: Army, tables: SquadsTables) -> Iterator[InterludeOption]:
    for veteran in army.units:
        if squad := _squad(veteran, tables):
            yield from _for_a_squad(army, veteran, squad, tables)
        else:
            yield from _surgery(army, veteran, tables)
            yield from _postings(army, veteran)
    yield from recruit_options(army, tables.campaign.recruits, partial(_price, tables), _figures)


def _figures(entry: EntryData) -> str:
    return str(entry["squad"])


def _for_a_squad(
    army: Army, veteran: Veteran, squad: Shorthand, tables: SquadsTables
) -> Iterator[InterludeOption]:
    def change(verb: str, label: str, effect: str, after: Veteran, percent: int) -> InterludeOption:
        gain = max(_price(tables, after.entry) - _price(tables, veteran.entry), 1)
        apply = partial(army.with_unit, after)
        return InterludeOption(
            f"{verb} {veteran.id}", label, effect, share(gain, percent), apply, veteran.id, gain
        )

    table, full = tables.campaign, min(veteran.counts.get(FULL, 0), tables.most_men)
    if squad.men < full:
        after = with_entry(veteran, squad=str(squad._replace(men=squad.men + 1)))
        effect = f"From {counted(squad.men, 'man', 'men')} to {squad.men + 1}, of {full}"
        yield change("replace", "A replacement", effect, after, table.replacement_percent)
    if promotion := _promotion(squad, tables):
        has, needs = veteran.counts.get(EXPERIENCE, 0), promotion.experience
        after = with_entry(veteran, squad=str(squad._replace(quality=promotion.to)))
        after = with_counts(after, **{EXPERIENCE: has - needs})
        label, effect = f"Train as {promotion.to}", f"Spends {needs} experience"
        why_not = None if has >= needs else f"That needs {needs} experience, and the squad has {has}."
        yield change("promote", label, effect, after, table.training_percent)._replace(why_not=why_not)


def _surgery(army: Army, veteran: Veteran, tables: SquadsTables) -> Iterator[InterludeOption]:
    if wounds := sum(veteran.entry.get("condition", {}).get("wounds", ())):
        healed = with_entry(veteran, condition=None)
        points = _price(tables, healed.entry)
        yield InterludeOption(
            f"heal {veteran.id}",
            "Surgery",
            f"Heals {counted(wounds, 'point')} of wounds",
            share(points, tables.campaign.surgery_percent),
            partial(army.with_unit, healed),
            veteran.id,
            worth=points * wounds / _USUAL_BODY,
        )


def _postings(army: Army, veteran: Veteran) -> Iterator[InterludeOption]:
    """Yield an option for each other squad that a character could lead, and one to lead none."""
    leads, led = veteran.entry.get("leads"), {one.entry.get("leads") for one in army.units}
    is_wanted = not leads and veteran.entry["character"].get("leader")
    for squad in (one for one in army.units if "squad" in one.entry and one.id != leads):
        yield InterludeOption(
            f"post {veteran.id} to {squad.id}",
            f"Lead {squad.name}",
            "Starts with that squad, which takes this Leader and Tactics",
            0,
            partial(army.with_unit, with_entry(veteran, leads=squad.id)),
            veteran.id,
            worth=1 if is_wanted and squad.id not in led else 0,
        )
    if leads:
        alone = partial(army.with_unit, with_entry(veteran, leads=None))
        yield InterludeOption(
            f"detach {veteran.id}", "Go alone", "Starts in a cell apart", 0, alone, veteran.id
        )


def note(army: Army, veteran: Veteran, tables: SquadsTables) -> str | None:
    if (squad := _squad(veteran, tables)) is None:
        return None
    parts, full = [], veteran.counts.get(FULL, 0)
    if squad.men < full:
        parts.append(f"{counted(full - squad.men, 'man', 'men')} short.")
    if promotion := _promotion(squad, tables):
        has = veteran.counts.get(EXPERIENCE, 0)
        parts.append(f"Has {has} experience, and needs {promotion.experience} to train as {promotion.to}.")
    return " ".join(parts) or None


CAMPAIGN = CampaignSupport[Troops, SquadsTables](
    come_home=come_home, options=options, note=note, rider_key="leads", cost_of_change=BUILDER.cost_of_change
)
