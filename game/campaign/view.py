"""What one side may know of a campaign between battles. The campaign screen is given nothing else."""

from msgspec import Struct
from msgspec.structs import replace

from game.campaign.interlude import options_of, setup_between, sides_in_camp
from game.campaign.progress import awaited, first_army
from game.campaign.state import VERDICTS, Camp, Campaign, Chapter, for_ending
from game.campaign.summary import Summary, summary_of
from game.engine.setup import Picture
from game.engine.state import Objective
from game.files.base.setup_data import SetupData, public_setup
from game.plugin.campaign_support import Army, Verdict
from game.plugin.ruleset import rules_of


class PastBattle(Struct, frozen=True):
    title: str
    story: str  # told before it
    after: str
    verdict: Verdict  # for the campaign's side
    outcome: str
    reason: str
    rounds: int
    winners: tuple[str, ...]


class NextBattle(Struct, frozen=True):
    id: str
    story: str
    setup: SetupData  # what all sides know of it: its title, briefing, board, places and missions
    reward: dict[str, int]
    objectives: tuple[Objective, ...]


class OptionData(Struct, frozen=True):
    """An `InterludeOption`, as far as a player sees it."""

    key: str
    label: str
    effect: str
    cost: int
    unit: str | None
    worth: float
    why_not: str | None


class CampaignView(Struct, frozen=True, kw_only=True):
    title: str
    story: str
    side: str  # the viewer's; PUBLIC for a watcher
    own_side: str  # the campaign's, which chooses the way
    side_names: dict[str, str]
    is_endless: bool
    past: tuple[PastBattle, ...]
    offers: tuple[NextBattle, ...]
    chosen: str | None
    setup: SetupData  # whose tables are in force
    camp: Camp  # without its earlier armies
    first_army: Army | None = None  # what the first battle will give it, until it has an army
    pictures: dict[str, Picture]  # of its units
    notes: dict[str, str]  # by unit id: what its card does not show
    options: tuple[OptionData, ...]
    on_setting_out: tuple[str, ...]  # what will be due, such as wages
    can_undo: bool
    may_choose: bool  # whether the viewer has a say in this interlude
    awaited: tuple[str, ...]
    summary: Summary | None  # once it is over

    @property
    def army_shown(self) -> Army:
        return self.first_army or self.camp.army


def campaign_view(campaign: Campaign, side: str) -> CampaignView:
    plan, camp, setup = campaign.plan, campaign.camp(side), setup_between(campaign)
    support, army, may_choose = rules_of(setup).campaign, camp.army, side in sides_in_camp(campaign)
    notes = {one.id: support.note(army, one, setup.tables) for one in army.units}
    coming = first_army(campaign, side)
    files = {one.entry.get("picture") for one in (coming or army).units}
    past = (
        PastBattle(
            (chapter := plan.chapters[one.chapter]).title,
            chapter.story,
            for_ending(chapter.after, one.outcome, one.verdict) or "",
            one.verdict,
            one.outcome,
            one.reason,
            one.rounds,
            one.winners,
        )
        for one in campaign.fought
    )
    return CampaignView(
        title=plan.title,
        story=plan.story,
        side=side,
        own_side=plan.side,
        side_names=_sides_met(campaign),
        is_endless=plan.endless is not None,
        past=tuple(past),
        offers=tuple(_next_battle(plan.chapters[name]) for name in campaign.interlude.offers),
        chosen=None if campaign.is_over else campaign.chapter.id,
        setup=public_setup(setup),
        camp=replace(camp, earlier=()),
        first_army=coming,
        pictures={key: one for key, one in plan.pictures.items() if one.file in files},
        notes={unit: note for unit, note in notes.items() if note},
        options=tuple(
            OptionData(one.key, one.label, one.effect, one.cost, one.unit, one.worth, one.why_not)
            for one in options_of(campaign, side)
        ),
        on_setting_out=support.set_out(army, setup.tables).news if may_choose and army.units else (),
        can_undo=bool(camp.earlier or camp.ready),
        may_choose=may_choose,
        awaited=tuple(awaited(campaign)),
        summary=summary_of(campaign) if campaign.is_over else None,
    )


def _sides_met(campaign: Campaign) -> dict[str, str]:
    """Return the sides met or about to be, each with its name in the last battle that it fought."""
    names = (*campaign.interlude.offers, *(one.chapter for one in campaign.fought))
    return {side.id: side.name for name in names for side in campaign.plan.chapters[name].battle.setup.sides}


def _next_battle(chapter: Chapter) -> NextBattle:
    known: dict[str, int] = {ending: funds for ending, funds in chapter.reward.items() if ending in VERDICTS}
    setup = public_setup(chapter.battle.setup.setup(None))
    return NextBattle(chapter.id, chapter.story, setup, known, chapter.battle.objectives)
