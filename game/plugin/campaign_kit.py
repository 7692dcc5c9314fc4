"""What the bundled rule sets' interludes share: pay, prices, recruits and small changes to a veteran."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import count
from math import ceil
from random import Random
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, ValidationError
from msgspec.structs import replace

from game.engine.setup import Count, TableSection
from game.engine.state import U
from game.errors import FieldError
from game.plugin.campaign_support import Aftermath, Army, InterludeOption, Verdict, Veteran
from game.spelling import folded

Share = Annotated[int, Meta(ge=0, le=1000)]  # per cent
EntryData: TypeAlias = dict[str, Any]  # a unit as a scenario writes it
Price: TypeAlias = Callable[[EntryData], int]
RecruitTable: TypeAlias = dict[str, dict[str, int | str | tuple[str, ...]]]  # entries, by name


class ByVerdict(TableSection, frozen=True):
    """A figure that depends on how the battle went."""

    win: Count
    draw: Count
    lose: Count

    def __getitem__(self, verdict: Verdict) -> int:
        return {"win": self.win, "draw": self.draw, "lose": self.lose}[verdict]


def share(points: float, percent: int) -> int:
    """Return a percentage of some points, rounded up. Only 0% is ever free."""
    return max(ceil(points * percent / 100), 1) if percent else 0


def passes(random: Random, dice: int, needs: int) -> int:
    """Return how many of so many six-sided dice show `needs` or more."""
    return sum(random.randint(1, 6) >= needs for _ in range(dice))


def own_units(aftermath: Aftermath[U, Any]) -> list[U]:
    """Return the side's units as they ended the battle, the lost among them."""
    return [unit for unit in aftermath.end.units.values() if unit.side == aftermath.side]


def earnings(aftermath: Aftermath[Any, Any], pay: ByVerdict, price: Price) -> int:
    """Return a battle's pay, which is a percentage of the points that the side took into it."""
    if aftermath.resigned:
        return 0
    fielded = (one for one in aftermath.before.units if one.id in aftermath.start.units)
    return share(sum(price(one.entry) for one in fielded), pay[aftermath.verdict])


def pay_news(aftermath: Aftermath[Any, Any], pay: int) -> str:
    if aftermath.resigned:
        return "The army has resigned the battle, so it draws no pay."
    return f"The army draws {pay} supply as its pay."


def with_entry(veteran: Veteran, **keys: Any) -> Veteran:
    """Return a veteran with these keys of its entry set. One that is None or empty is taken out."""
    entry = {key: value for key, value in (veteran.entry | keys).items() if value not in (None, "", [], {})}
    return replace(veteran, entry=entry)


def with_counts(veteran: Veteran, **counts: int) -> Veteran:
    return replace(veteran, counts={key: value for key, value in (veteran.counts | counts).items() if value})


def with_units(army: Army, units: Iterable[Veteran]) -> Army:
    for unit in units:
        army = army.with_unit(unit)
    return army


def unused_name(name: str, taken: Iterable[str]) -> str:
    """Return the name, with a number after it if it is taken."""
    known = {folded(one) for one in taken}
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(one for one in names if folded(one) not in known)


def with_recruit(army: Army, name: str, entry: Mapping[str, Any]) -> Army:
    """Return an army with a new unit. Its id is one that no recruit has had, so it inherits no record."""
    numbers = count(army.counts.get("recruits", 0) + 1)
    number = next(number for number in numbers if army.unit(f"recruit-{number}") is None)
    written = {key: list(value) if isinstance(value, tuple) else value for key, value in entry.items()}
    written["name"] = unused_name(name, (one.name for one in army.units))
    army = army.with_unit(Veteran(f"recruit-{number}", written, recruit=True))
    return replace(army, counts=army.counts | {"recruits": number})


def recruit_options(
    army: Army, recruits: RecruitTable, price: Price, describe: Callable[[EntryData], str]
) -> Iterator[InterludeOption]:
    """Yield an option for each kind of recruit, at its points."""
    for name, entry in recruits.items():
        enlist = partial(with_recruit, army, name, entry)
        try:
            points, effect, why_not = price(entry), describe(entry), None
        except (FieldError, ValidationError) as error:
            cause = error.cause if isinstance(error, FieldError) else f"{error}."
            points, effect, why_not = 0, "", f"The house rules do not allow it. {cause}"
        yield InterludeOption(
            f"recruit {name}", f"Recruit {name}", effect, points, enlist, None, points, why_not
        )
