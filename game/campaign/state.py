"""A campaign at one moment: frozen data, which is what its save holds."""

from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from game.board.grid import Grid
from game.campaign.template import Template
from game.engine.setup import Picture
from game.plugin.campaign_support import Army, Verdict
from game.spelling import folded

Item = TypeVar("Item")
MOST_BATTLES = 200  # in a campaign's file, and fought in one campaign
VERDICTS: tuple[Verdict, ...] = "win", "draw", "lose"


class Chapter(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One of a campaign's battles, with its story and the ways on from it."""

    id: str
    battle: Template
    story: str = ""  # told before it
    after: dict[str, str] = {}  # told after it, by outcome or verdict
    next: dict[str, tuple[str, ...]] = {}  # likewise: the battles that the player then chooses from
    reward: dict[str, int] = {}  # likewise: funds for the campaign's side

    @property
    def title(self) -> str:
        return self.battle.setup.title


class Endless(Struct, frozen=True):
    """How a campaign with no end makes its next battles."""

    grid: Grid
    points: int  # of the army that it began with
    name: Annotated[str, Meta(min_length=1)]  # of that army


class Plan(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A campaign as its author wrote it."""

    title: str
    rules: str
    side: str  # whose results choose the way
    story: str = ""
    funds: int = 0  # that side's, at the start
    chapters: Annotated[dict[str, Chapter], Meta(min_length=1)]  # by id; the first is played first
    endless: Endless | None = None
    art: dict[str, bytes] = {}  # of its maps, by digest

    @property
    def side_names(self) -> dict[str, str]:
        """Every side of every battle, with its name in the first that has it."""
        names: dict[str, str] = {}
        for chapter in self.chapters.values():
            names |= {side.id: side.name for side in chapter.battle.setup.sides if side.id not in names}
        return names

    @property
    def pictures(self) -> dict[str, Picture]:
        battles = (chapter.battle for chapter in self.chapters.values())
        return {key: picture for battle in battles for key, picture in battle.pictures.items()}


class Service(Struct, frozen=True, omit_defaults=True):
    """What a unit did in one battle."""

    battle: str  # its title
    attacks: int = 0
    harm: int = 0
    defeated: tuple[str, ...] = ()
    taken: tuple[str, ...] = ()


class Fallen(Struct, frozen=True, omit_defaults=True):
    """An entry on the roll of honour."""

    name: str
    fate: str
    battle: str
    record: tuple[Service, ...] = ()


class Camp(Struct, frozen=True, omit_defaults=True):
    """One side between battles."""

    army: Army = Army()
    records: dict[str, tuple[Service, ...]] = {}  # by unit id
    fallen: tuple[Fallen, ...] = ()
    news: tuple[str, ...] = ()  # of the last battle
    earlier: tuple[Army, ...] = ()  # before each choice of this interlude, to take it back
    since_ruling: int | None = None  # its choices since a referee changed its army, if one has
    ready: bool = False


class Interlude(Struct, frozen=True, omit_defaults=True):
    offers: tuple[str, ...]  # the ids of the battles that can come next. With none, the campaign is over
    camps: dict[str, Camp] = {}  # by side
    chosen: str | None = None  # of the offers

    @property
    def armies(self) -> dict[str, Army]:
        return {side: camp.army for side, camp in self.camps.items()}


class Fought(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A battle that is over."""

    chapter: str
    verdict: Verdict
    outcome: str = ""
    reason: str
    rounds: int
    winners: tuple[str, ...] = ()
    before: Interlude  # to play it again from
    save: bytes  # compressed


class Campaign(Struct, frozen=True, kw_only=True, omit_defaults=True):
    plan: Plan
    seed: int
    players: dict[str, str]  # by side
    fought: tuple[Fought, ...] = ()
    interlude: Interlude  # during a battle, the one that led to it
    cut_short: str | None = None  # why it ended before its story did
    acknowledged: dict[str, dict[str, int]] = {}  # at a networked table, as in a battle's save

    @property
    def is_over(self) -> bool:
        return not self.interlude.offers

    @property
    def chapter(self) -> Chapter:
        """The battle that is next or under way, as things stand."""
        return self.plan.chapters[self.interlude.chosen or self.interlude.offers[0]]

    @property
    def is_won(self) -> bool:
        """Whether it has ended on a win, with its side still standing."""
        is_spent = self.cut_short is not None and not self.camp(self.plan.side).army.units
        return self.is_over and bool(self.fought) and self.fought[-1].verdict == "win" and not is_spent

    def camp(self, side: str) -> Camp:
        return self.interlude.camps.get(side, Camp())


def for_ending(by_ending: dict[str, Item], outcome: str, verdict: Verdict) -> Item | None:
    """Return the entry for a battle's named outcome, or else for its verdict."""
    named = (item for ending, item in by_ending.items() if folded(ending) == folded(outcome))
    return next(named, by_ending.get(verdict))


def is_aid(reward: dict[str, int], verdict: str, funds: int) -> bool:
    """Return whether these funds make up for a setback, being more than a win is rewarded with."""
    return verdict != "win" and funds > reward.get("win", 0)
