"""Setting up: who places what, in which order, and where."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import zip_longest

from msgspec.structs import replace

from game.board.board import Board
from game.board.grid import Cell, Mask, cell_name
from game.board.paths import Route
from game.board.sight import sight_line
from game.engine.decisions import Decision, Offer, Option
from game.engine.events import ObjectivesSet
from game.engine.log_redaction import Verb, cell_span
from game.engine.state import Command, Objective, Step
from game.rulekit.placement import nearest_free_cell
from game.rules.frames import stations
from game.rules.frames.move_costs import is_solid
from game.rules.frames.scoring import Scoreboard, score
from game.rules.frames.units import FramesContext, FramesPosition, FramesView, Squad

PLACE = "place"
_MOST_SIDES = {"duel": 2, "assets": 5}
# A placement's step keeps its zone in `number`, so this order is part of the save format.
BY_A_STATION, ON_THE_LINE, NEAR_THE_EDGE, INSIDE, OUTSIDE, OWN_HALF = range(6)
_ZONES = (
    "next to one of your stations",
    "beside the centre line, where no enemy within {direct} cells can see it",
    "within {edge} cells of your own edge",
    "within {perimeter} cells of your stations",
    "more than {perimeter} cells from the defender's stations",
    "on your half, {nearest} to {farthest} cells from the middle one and from your other",
)


def unplaced(position: FramesPosition, side: str) -> list[Squad]:
    return [unit for unit in position.units_in_play(side) if unit.at is None]


def _held(position: FramesPosition, side: str) -> list[Cell]:
    return [objective.at for objective in position.state.objectives if objective.owner == side]


def check_start(position: FramesPosition) -> str | None:
    """Return why the squads that have no place cannot be deployed on this map; None if they can."""
    counts = [len(unplaced(position, side)) for side in position.setup.side_ids]
    if not any(counts):
        return None
    if len(counts) > _MOST_SIDES[position.tables.setup]:
        return (
            f'Two sides can deploy for a duel, and up to five with setup = "assets" under [house_rules]. '
            f"This has {len(counts)}. With an at for every squad, any number can play."
        )
    outside = sum(counts) - min(counts) + (len(counts) - 2) * position.tables.assets.stations
    if not position.state.objectives and (
        why := stations.lack_of_room(position.land, position.tables, outside)
    ):
        return why
    room = int(stations.open_cells(position.land).sum()) - len(position.occupants)
    if room < sum(counts):
        return f"The map has {room} free cells, and {sum(counts)} squads have to be deployed."
    return None


def deploy(context: FramesContext) -> None:
    """Put the set-up on the agenda, unless every squad has its place already."""
    if any(unplaced(context, side) for side in context.setup.side_ids):
        (_duel if context.tables.setup == "duel" else _assets)(context)


def _duel(context: FramesContext) -> None:
    table, sides = context.tables.duel, context.setup.side_ids
    if not context.state.objectives:
        _add_station(context, Objective(stations.middle(context.land), name="the middle station"))
        context.push(*(Step("place a station", side, number=OWN_HALF) for side in sides * table.stations))
    queues = []
    for side in sides:
        count = len(unplaced(context, side))
        zones = [*[BY_A_STATION] * table.guards, ON_THE_LINE, *[NEAR_THE_EDGE] * count][:count]
        queues.append([Step("next to deploy", side, number=zone) for zone in zones])
    context.push(*_in_turns(queues))


def _in_turns(queues: Iterable[list[Step]]) -> list[Step]:
    return [step for turn in zip_longest(*queues) for step in turn if step]


def _assets(context: FramesContext) -> None:
    table = context.tables.assets
    to_place = 0 if context.state.objectives else table.stations
    *attackers, defender = sorted(context.setup.side_ids, key=lambda side: score(context, side, to_place))
    context.log(context.side_name(defender), Verb(" [defends], since no side starts with a higher score."))
    defenders = [Step("next to deploy", defender, number=INSIDE)] * len(unplaced(context, defender))
    squads = _in_turns(
        [Step("next to deploy", side, number=OUTSIDE)] * len(unplaced(context, side)) for side in attackers
    )
    their_stations = [Step("place a station", side, number=OUTSIDE) for side in attackers] * to_place
    context.push(*[Step("place a station", defender, number=INSIDE)] * to_place, *defenders[: table.guards])
    context.push(*squads, *their_stations, *defenders[table.guards :])
    outside = len(squads) + len(their_stations) - to_place  # room for one side's stations is always left
    context.set_public(replace(context.public(Scoreboard), squads_to_deploy=outside, defender=defender))


def _add_station(context: FramesContext, station: Objective) -> None:
    context.emit(ObjectivesSet(objectives=(*context.state.objectives, station)))


def _where(view: FramesView, zone: int) -> str:
    duel, tables = view.tables.duel, view.tables
    return _ZONES[zone].format(
        direct=tables.attack.direct_range,
        edge=duel.near_edge,
        perimeter=tables.assets.perimeter,
        nearest=duel.nearest,
        farthest=duel.farthest,
    )


class _Sites(Mapping[Cell, Route]):
    """The cells of a mask, listed only on demand, as a zone can be most of a huge map."""

    def __init__(self, board: Board, mask: Mask) -> None:
        self._board, self._mask = board, mask

    def __getitem__(self, cell: Cell) -> Route:
        if cell not in self._board or not self._mask[self._board.slot(cell)]:
            raise KeyError(cell)
        return Route((cell,), 0)

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._board.cells_where(self._mask))

    def __len__(self) -> int:
        return int(self._mask.sum())


def _placing(view: FramesView, label: str, unit: str, cells: Mask, rule: str) -> Option:
    return Option(
        PLACE,
        Offer(label, direct=True, style="place"),
        unit,
        cells=_Sites(view.setup.board, cells),
        why_not=lambda cell: f"It must go in a dotted cell: {rule}.",
    )


def _zone(view: FramesView, zone: int) -> Mask:
    board, side, first = view.setup.board, view.side, view.side == view.setup.side_ids[0]
    if zone == BY_A_STATION:
        return stations.within(board, _held(view, side), 1)
    if zone == INSIDE:
        return stations.within(board, _held(view, side), view.tables.assets.perimeter)
    if zone == OUTSIDE:
        defender = view.public(Scoreboard).defender or view.setup.opponents(side)[0]  # format 1 names none
        return ~stations.within(board, _held(view, defender), view.tables.assets.perimeter)
    if zone == NEAR_THE_EDGE:
        return stations.from_own_edge(board, first) < view.tables.duel.near_edge
    line: Mask = stations.from_own_edge(board, first) == board.width // 2 - 1
    for cell in board.cells_where(line):
        near = (
            e.cell
            for e in view.enemies(side)
            if view.grid.distance(cell, e.cell) <= view.tables.attack.direct_range
        )
        line[board.slot(cell)] = not any(sight_line(view.land, enemy, cell).visible for enemy in near)
    return line


def _station_rule(view: FramesView) -> str:
    inside = (
        f"within {view.tables.assets.perimeter} cells of your others, leaving the enemy room outside that "
        "perimeter"
    )
    return inside if view.asked.number == INSIDE else _where(view, view.asked.number)


def _station(view: FramesView) -> Iterator[Option]:
    land, zone, own = view.land, view.asked.number, _held(view, view.side)
    if zone == OWN_HALF:
        cells = stations.duel_sites(land, view.tables, view.side == view.setup.side_ids[0], own)
    elif zone == INSIDE:
        attackers = view.public(Scoreboard).squads_to_deploy
        find = partial(stations.defended_sites, land, view.tables, own, attackers)
        cells = land.remember_map(("defended sites", tuple(own), attackers), find)
    else:
        cells = _zone(view, zone)
    free = stations.open_cells(land) & ~land.board.mask_of(one.at for one in view.state.objectives)
    yield _placing(
        view, "Place a station", "", cells & free if (cells & free).any() else free, _station_rule(view)
    )


def _place_station(context: FramesContext, command: Command) -> None:
    assert command.cell is not None
    _add_station(
        context,
        Objective(command.cell, owner=context.step.side, name=f"the station at {cell_name(command.cell)}"),
    )
    words = Verb(" [places] a station at ")
    context.log(context.side_name(context.step.side), words, cell_span(command.cell), ".")


PLACE_A_STATION = Decision(
    title="Stations",
    prompt=lambda view: f"Click a dotted cell for a station: {_station_rule(view)}.",
    for_side={PLACE: _station},
    resolve=_place_station,
)


def next_to_deploy(context: FramesContext) -> None:
    context.push(
        Step(
            "deploy",
            context.step.side,
            unplaced(context, context.step.side)[0].id,
            number=context.step.number,
        )
    )


def _ground_for(view: FramesView, unit: Squad) -> tuple[Mask, str]:
    """Return the cells and their rule in words: its zone, or else near its own edge, or else anywhere."""
    land, agile, zone = view.land, bool(unit.has("movement")), view.asked.number
    free = stations.open_cells(land) & ~land.board.mask_of(view.occupants)
    footing = free & (land.per_cell(lambda ground: agile or not is_solid(land, ground)) > 0)
    crowded = f", as there is no room {_where(view, zone)}"
    if (cells := _zone(view, zone) & footing).any():
        return cells, _where(view, zone)
    if (cells := _zone(view, NEAR_THE_EDGE) & footing).any():
        return cells, _where(view, NEAR_THE_EDGE) + crowded
    return footing if footing.any() else free, f"anywhere{crowded}"


def _squad(view: FramesView, unit: Squad) -> Iterator[Option]:
    if unit.at is None:
        cells, rule = _ground_for(view, unit)
        climbs = "" if unit.has("movement") else ". A roof needs a movement system"
        yield _placing(view, "Deploy", unit.id, cells, rule + climbs)


def _place_squad(context: FramesContext, command: Command) -> None:
    assert command.cell is not None
    unit = context.units[command.unit]
    cell = nearest_free_cell(context, unit, command.cell)  # an unseen enemy may be there
    assert cell is not None
    context.log(context.update_unit(unit, at=cell), Verb(f" [deploys] at {cell_name(cell)}."))


DEPLOY = Decision(
    title="Deployment",
    prompt=lambda view: (
        f"Deploy a squad {_ground_for(view, view.units[view.asked.unit])[1]}. Next unit picks another."
    ),
    for_units={PLACE: _squad},
    resolve=_place_squad,
    waiting=lambda view: unplaced(view, view.side),
)
