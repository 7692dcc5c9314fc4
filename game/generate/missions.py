"""Each mission as a scenario writes it: objectives, places, events and briefings."""

from collections.abc import Sequence
from math import ceil
from random import Random

from msgspec.structs import replace

from game.board.grid import Cell
from game.engine.script import Action, Edge, Place
from game.engine.state import Objective
from game.engine.wording import counted, joined
from game.files.scenario.events import EventEntry, When
from game.generate import names
from game.generate.armies import SideForce, teams_of
from game.generate.canvas import TerrainCanvas
from game.generate.plan import ATTACK, BREAKTHROUGH, CONVOY, FREE_FOR_ALL, MEETING, RAID
from game.generate.recipes import Recipe
from game.generate.start_positions import StartPositions

CONVOY_TAG, RESERVE_TAG = "convoy", "reserve"
_ROUNDS_TO_HOLD = {MEETING: 4, FREE_FOR_ALL: 3, ATTACK: 3, RAID: 1}
_BREAKS_AT = 75  # per cent lost
_ALARM_RANGE = 3


def rounds_for(recipe: Recipe, mission: str, armies: Sequence[SideForce], march: int) -> int:
    """Return enough rounds for the slowest troops to make the march, fight, and hold what they came for."""
    rounds = ceil(march / recipe.pace) + max(recipe.rounds_to_fight, _ROUNDS_TO_HOLD.get(mission, 0) + 1)
    if recipe.players_run_the_clock and mission not in (MEETING, FREE_FOR_ALL):
        return rounds * (1 + len(teams_of(armies)[1]))  # the defenders start ahead, and so will run it
    return rounds


class _Team:
    """One team, as events and briefings name it."""

    def __init__(self, armies: Sequence[SideForce]) -> None:
        self.armies, self.id = armies, armies[0].side.team or armies[0].side.id
        self.side_ids = tuple(army.side.id for army in armies)
        self.name = joined(army.side.name for army in armies)
        self.size = sum(len(army.entries) for army in armies)


class MissionWriter:
    """Writes one mission on a map whose prizes have their names, the middle one first."""

    def __init__(
        self,
        mission: str,
        canvas: TerrainCanvas,
        armies: Sequence[SideForce],
        start: StartPositions,
        prizes: Sequence[Objective],
        recipe: Recipe,
        random: Random,
    ) -> None:
        self._mission, self._canvas, self._start, self._prizes = mission, canvas, start, tuple(prizes)
        self._teams = [_Team(team) for team in teams_of(armies)]
        self._first, self._second, self._prize = self._teams[0], self._teams[1], prizes[0].name
        self._near: Edge = "north" if canvas.upright else "west"
        self._far: Edge = "south" if canvas.upright else "east"
        self._spare_names = names.spare_names(prizes, random)
        self._relief_delay = max(recipe.rounds_to_fight - 1, 1)
        self._relief_round = ceil(start.march / recipe.pace / 2) + self._relief_delay
        self.objectives: tuple[Objective, ...] = ()
        self.places = [Place(_id_of(one.name), one.name, self._around(one.at, 1)) for one in prizes]
        self.events: list[EventEntry] = []
        self.orders: dict[str, str] = {}  # each side's briefing
        writers = {
            MEETING: self._meeting,
            ATTACK: self._attack,
            BREAKTHROUGH: self._breakthrough,
            CONVOY: self._convoy,
            RAID: self._raid,
            FREE_FOR_ALL: self._free_for_all,
        }
        self.situation = writers[mission]()

    def _meeting(self) -> str:
        self.objectives = self._prizes
        for team in self._teams:
            self._win_by_holding(team)
            self._brief(team, f"Get to {self._prize} first, and keep the enemy out of it.")
        return (
            f"Two equal forces are racing for {self._prize}: {self._first.name} from the {self._near}, and "
            f"{self._second.name} from the {self._far}. {names.worth(self._prizes)}. {self._holding_wins}"
        )

    def _free_for_all(self) -> str:
        self.objectives = (replace(self._prizes[0], points=3),)
        for team, cell in zip(self._teams, self._start.bases, strict=True):
            camp = f"{next(self._spare_names)} Camp"
            self.objectives += (Objective(cell, 1, team.id, camp),)
            self.places.append(Place(_id_of(camp), camp, self._around(cell, 2)))
            self._win_by_holding(team)
            self._brief(team, f"You have no friends here. Take {self._prize}, but keep an eye on {camp}.")
        everyone = joined(team.name for team in self._teams)
        return (
            f"{everyone} each want {self._prize}, and none will share it. It is worth 3 points, and each "
            f"side's camp is worth 1. {self._holding_wins}"
        )

    def _attack(self) -> str:
        self.objectives = tuple(replace(one, owner=self._second.side_ids[0]) for one in self._prizes)
        self._win_by_holding(self._first)
        self._brief(self._first, f"Take {self._prize} quickly, before help can reach its defenders.")
        self._brief(self._second, f"Hold your ground, and above all hold {self._prize}.{self._send_relief()}")
        self._lose_by_losses()
        return (
            f"{self._first.name} will attack {self._prize} from the {self._near}, and {self._second.name} "
            f"will try to keep it. {names.worth(self._prizes)}. The attackers win at once if they hold "
            f"{self._prize} for {_ROUNDS_TO_HOLD[ATTACK]} rounds running. They give up if their losses "
            f"reach {_BREAKS_AT}%."
        )

    def _breakthrough(self) -> str:
        way_out, needed = self._add_exit("Line"), ceil(self._first.size / 2)
        self._win("breakthrough", self._first, When(exited=needed, side=self._first.id))
        self._brief(
            self._first, f"Find the weak point, and get through to {way_out}. Do not stop to take ground."
        )
        self._brief(self._second, f"Stop the enemy before they reach {way_out}.{self._send_relief()}")
        self._lose_by_losses()
        self._give_time_to_the_defence()
        return (
            f"{self._first.name} will try to break through from the {self._near}, past {self._prize}, with "
            f"{self._second.name} in the way. The attackers win once they get {counted(needed, 'unit')} out "
            f"by {way_out}. They fail if time runs out, or if their losses reach {_BREAKS_AT}%."
        )

    def _convoy(self) -> str:
        size = self._first.armies[0].convoy
        way_out, needed = self._add_exit("Road"), ceil(size / 2)
        self._win("delivered", self._first, When(exited=needed, tag=CONVOY_TAG))
        self._win("ambushed", self._second, When(destroyed=CONVOY_TAG))
        self._brief(self._first, f"Bring the convoy to {way_out}. Protect it, whatever it costs the escort.")
        self._brief(self._second, f"Stop the convoy before it reaches {way_out}.{self._send_relief()}")
        self._give_time_to_the_defence()
        share = "it" if size == 1 else f"{needed} of its {size} units"
        return (
            f"{self._first.name} will bring a convoy past {self._prize} from the {self._near}, and "
            f"{self._second.name} will be waiting. The escort wins once it gets {share} out by {way_out}. "
            "The ambushers win if they destroy the convoy, or if time runs out."
        )

    def _raid(self) -> str:
        raiders, target = self._first, self.places[0]
        # The way out is beyond the target, or a third could leave on the first move and count as escaped.
        way_out, needed = self._add_exit("Line"), ceil(raiders.size / 3)
        wreck = (
            Action(say=f"The charges go off, and {target.name} is wrecked."),
            Action(terrain=("rubble",), place=target.id),
            Action(points=2, side=raiders.id),
        )
        self.events.append(
            EventEntry(id="the demolition", when=When(holds=target.id, side=raiders.id), do=wreck)
        )
        self._win("escaped", raiders, When(after="the demolition"), When(exited=needed, side=raiders.id))
        self._brief(raiders, f"Wreck {target.name}, and get away by {way_out} before the garrison gathers.")
        self._brief(self._second, f"Keep a unit in {target.name} at all costs.{self._send_relief()}")
        self._give_time_to_the_defence()
        return (
            f"{raiders.name} will raid {target.name} from the {self._near}, under the guns of "
            f"{self._second.name}. The raiders wreck it by holding it at the end of a round, which scores 2 "
            f"points. They then win at once if they get {counted(needed, 'unit')} out by {way_out}. The "
            f"garrison wins if {target.name} is still standing when time runs out."
        )

    @property
    def _holding_wins(self) -> str:
        return (
            f"Whoever holds {self._prize} for {_ROUNDS_TO_HOLD[self._mission]} rounds running wins at once."
        )

    def _around(self, middle: Cell, reach: int) -> tuple[Cell, ...]:
        """Return a cell and the dry ones near it."""
        board = self._canvas.blank
        near = board.cells_where(board.distances_from(middle) <= reach)
        return tuple(cell for cell in near if cell == middle or not self._canvas.has("water", cell))

    def _brief(self, team: _Team, orders: str) -> None:
        for army in team.armies:
            allies = joined(other.side.name for other in team.armies if other is not army)
            self.orders[army.side.id] = f"{orders} You fight beside {allies}." if allies else orders

    def _win(self, outcome: str, team: _Team, *when: When, name: str | None = None) -> None:
        do = Action(win=team.id, outcome=outcome)
        self.events.append(EventEntry(id=name or outcome, when=when, do=do))

    def _win_by_holding(self, team: _Team) -> None:
        when = When(holds=self.places[0].id, side=team.id, rounds=_ROUNDS_TO_HOLD[self._mission])
        self._win("captured", team, when, name=f"captured by {team.id}")

    def _lose_by_losses(self) -> None:
        self._win("repulsed", self._second, When(losses=_BREAKS_AT, side=self._first.id))

    def _give_time_to_the_defence(self) -> None:
        """Give the defenders a point, with which they win if nothing else decides it."""
        do = Action(points=1, side=self._second.id)
        self.events.append(EventEntry(id="time is with the defence", when=When(round=1), do=do))

    def _add_exit(self, kind: str) -> str:
        """Add the first team's way off the board at the far end, and return its name."""
        cells, canvas, edge = self._start.way_out, self._canvas, self._far
        is_whole_edge = (
            len(cells) == canvas.breadth and abs(canvas.along[cells[0][::-1]]) == canvas.along.max()
        )
        if is_whole_edge:
            place = Place(edge, f"the {edge} edge", edge=edge)
        else:
            name = f"{next(self._spare_names)} {kind}"
            place = Place(_id_of(name), name, cells)
        self.places.append(replace(place, exit=self._first.side_ids))
        return place.name

    def _send_relief(self) -> str:
        """Add the event that brings on any reserves of the defenders, and return what they are told."""
        if not any(army.reserves for army in self._second.armies):
            return ""
        arrive = Action(say=f"Reserves come up from the {self._far}."), Action(arrive=(RESERVE_TAG,))
        if self._mission != RAID:
            self.events.append(EventEntry(id="relief", when=When(round=self._relief_round), do=arrive))
            return f" Your reserves come from the {self._far} in round {self._relief_round}."
        nearby = self._around(self._prizes[0].at, _ALARM_RANGE)
        self.places.append(Place("picket-line", "the picket line", nearby))
        alarm = Action(say=f"The alarm is raised at {self._prize}.")
        self.events += [
            EventEntry(id="the alarm", when=When(enters="picket-line", side=self._first.id), do=alarm),
            EventEntry(id="relief", when=When(after="the alarm", rounds=self._relief_delay), do=arrive),
        ]
        delay = counted(self._relief_delay, "round")
        return f" Your reserves come from the {self._far}, {delay} after a raider crosses the picket line."


def _id_of(name: str) -> str:
    return name.lower().replace(" ", "-")
