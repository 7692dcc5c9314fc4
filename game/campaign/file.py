"""Reading a campaign file, and checking every battle on every branch of it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct

from game.campaign.art import with_art_inside
from game.campaign.state import MOST_BATTLES, VERDICTS, Chapter, Plan
from game.campaign.template import Template
from game.campaign.template_file import read_template
from game.errors import FieldError, did_you_mean
from game.files.base.disk import as_text
from game.files.base.toml_reader import TomlFile, resolve_relative
from game.files.base.validate import convert
from game.files.locate import bundled_scenarios
from game.files.scenario.references import Ids, check_distinct, id_named
from game.plugin.campaign_support import Army
from game.spelling import folded

_Id = Annotated[str, Meta(min_length=1)]
_Funds = Annotated[int, Meta(ge=0, le=10**9)]
_VERDICT_SYNONYMS = {
    "won": "win",
    "victory": "win",
    "loss": "lose",
    "lost": "lose",
    "defeat": "lose",
    "tie": "draw",
}


class BattleEntry(Struct, frozen=True, kw_only=True):
    id: _Id
    scenario: _Id
    story: str = ""
    # Each of these three has one value for every ending, or a table of them.
    next: _Id | tuple[_Id, ...] | dict[str, Any] = {}
    after: str | dict[str, str] = {}
    reward: _Funds | dict[str, _Funds] = {}


class CampaignFile(Struct, frozen=True, kw_only=True):
    title: str = ""
    side: _Id
    story: str = ""
    funds: _Funds = 0
    house_rules: dict[str, Any] = {}
    battles: Annotated[tuple[BattleEntry, ...], Meta(min_length=1, max_length=MOST_BATTLES)]


class ReadCampaign(NamedTuple):
    plan: Plan
    warnings: tuple[str, ...]


def read_campaign(path: Path) -> ReadCampaign:
    source = TomlFile(path)
    with source.explaining():
        written = convert(source.data, CampaignFile)
        check_distinct([entry.id for entry in written.battles], "battles", "battle")
        reader = _Reader(source, written)
        chapters = reader.chapters()
        first = next(iter(chapters.values())).battle
        side = id_named(written.side, first.side_ids, "side", ("side",))
        for number, entry in enumerate(written.battles):
            battle, place = chapters[entry.id].battle, ("battles", number, "scenario")
            if side not in battle.side_ids:
                raise FieldError(place, f'"{entry.scenario}" has no side "{side}", whose campaign this is.')
            if battle.setup.rules != first.setup.rules:
                rules = f"{battle.setup.rules} rules, and the first battle under {first.setup.rules}"
                raise FieldError(place, f'"{entry.scenario}" is under the {rules}. A campaign keeps to one.')
    title, story, funds = written.title or as_text(path.stem), written.story, written.funds
    plan = Plan(title=title, rules=first.setup.rules, side=side, story=story, funds=funds, chapters=chapters)
    plan, of_art = with_art_inside(plan)
    return ReadCampaign(plan, (*source.warnings, *reader.warnings, *of_art, *_branch_warnings(plan)))


class _Reader:
    """Reads each battle with the armies that could reach it, as they would be if nobody came to harm."""

    def __init__(self, source: TomlFile, written: CampaignFile) -> None:
        self._source, self._written = source, written
        self._ids = Ids("battle", (entry.id for entry in written.battles))
        self._numbers = {entry.id: number for number, entry in enumerate(written.battles)}
        self._next = {entry.id: self._ways_on(entry) for entry in written.battles}
        self.warnings: list[str] = []

    def _ways_on(self, entry: BattleEntry) -> dict[str, tuple[str, ...]]:
        ways = {}
        for ending, value in _by_ending(entry.next).items():
            place = "battles", self._numbers[entry.id], "next", ending
            names = [value] if isinstance(value, str) else convert(value, tuple[_Id, ...], place)
            ways[ending] = tuple(dict.fromkeys(self._ids.named(name.strip(), place) for name in names))
        return ways

    def _later(self, name: str) -> list[str]:
        """Return the battles that can follow one, however much later, the nearest first."""
        found = [name]
        later: dict[str, None] = {}
        for one in found:
            fresh = [to for ways in self._next[one].values() for to in ways if to not in later]
            later |= dict.fromkeys(fresh)
            found += dict.fromkeys(fresh)
        return list(later)

    def chapters(self) -> dict[str, Chapter]:
        entries, later = self._written.battles, {name: self._later(name) for name in self._next}
        reached = {entries[0].id, *later[entries[0].id]}
        # Fewer battles can follow one than follow any that leads to it, so this reads those first.
        order = sorted(
            entries,
            key=lambda one: (one != entries[0], one.id not in reached, -len({one.id, *later[one.id]})),
        )
        armies_after: dict[str, dict[str, Army]] = {}
        chapters = {}
        for entry in order:
            earlier = [name for name in armies_after if entry.id in later[name] or entry.id not in reached]
            armies = [armies_after[name] for name in earlier]
            template, armies_after[entry.id] = self._template(entry, armies)
            chapters[entry.id] = self._chapter(entry, template)
        return {entry.id: chapters[entry.id] for entry in entries}

    def _template(
        self, entry: BattleEntry, armies: list[dict[str, Army]]
    ) -> tuple[Template, dict[str, Army]]:
        place, typed = ("battles", self._numbers[entry.id], "scenario"), entry.scenario
        path = bundled_scenarios().get(typed) or resolve_relative(
            self._source.path, typed, "*.toml", "scenario", place
        )
        template, after, warnings = read_template(path, armies, self._written.house_rules)
        self.warnings += [f"{path.name}: {warning}" for warning in warnings]
        return template, after

    def _chapter(self, entry: BattleEntry, template: Template) -> Chapter:
        known = [*VERDICTS, *(folded(name) for name in template.outcomes)]
        tables = {
            "next": self._next[entry.id],
            "after": _by_ending(entry.after),
            "reward": _by_ending(entry.reward),
        }
        for key, table in tables.items():
            for ending in [ending for ending in table if ending not in known]:
                value = table.pop(ending)
                if ending in _VERDICT_SYNONYMS:
                    table[_VERDICT_SYNONYMS[ending]] = value
                    continue
                line = self._source.line_of(("battles", self._numbers[entry.id], key))
                cause = f'The battle "{entry.id}" never ends in "{ending}". {did_you_mean(ending, known)}'
                self.warnings.append(f"Line {line}: {cause}")
        return Chapter(id=entry.id, battle=template, story=entry.story, **tables)


def _by_ending(written: Any) -> dict[str, Any]:
    if isinstance(written, dict):
        return {folded(ending): value for ending, value in written.items()}
    return dict.fromkeys(VERDICTS, written)


def _branch_warnings(plan: Plan) -> Iterator[str]:
    """Yield a warning for each battle that no branch reaches, and one if no branch ever ends."""
    reached = [next(iter(plan.chapters))]
    for name in reached:
        reached += {
            to: None for ways in plan.chapters[name].next.values() for to in ways if to not in reached
        }
    for name in (name for name in plan.chapters if name not in reached):
        yield f'The battle "{name}" cannot be reached: no battle on the way names it under "next".'
    if all(plan.chapters[name].next.get(verdict) for name in reached for verdict in VERDICTS):
        yield 'The campaign never ends: every battle has a "next" for every result.'
