"""Step 4: the attacks are rolled and land, first strikes before the rest."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from game.board.grid import Cell
from game.dice.sources import Throw
from game.engine.display import counted
from game.engine.marches import MARCH
from game.engine.play import listed
from game.engine.state import REFEREE, Command, Step, Unit
from game.rules.honor.attacks import Attack, Strike, is_underground, roll_blow, shares, strikes
from game.rules.honor.declarations import (
    DURABILITY_DICE,
    FIRST_STRIKE,
    OFFENSE_DICE,
    POINT_VERBS,
    declared,
    points_bought,
)
from game.rules.honor.losses import lose_force
from game.rules.honor.mines import barrages_on, shell_mine
from game.rules.honor.units import Battalion, HonorPlay

# Once revealed, attacks are kept in this form, so that losses cannot change who leads or what is a barrage.
_MELEE, _BARRAGE = "melee", "barrage"
_BOUGHT = {OFFENSE_DICE: "attack dice", DURABILITY_DICE: "Durability dice", FIRST_STRIKE: "a first strike"}


def spend_points(play: HonorPlay, unit: Battalion, points: int, purpose: str) -> Battalion:
    commander = unit.commander
    assert commander is not None
    champions = tuple(replace(c, points=c.points - points) if c is commander else c for c in unit.champions)
    play.say(f"{commander.name} of ", unit, f" spends {counted(points, 'command point')} on {purpose}.")
    return play.change(unit, champions=champions)


def first_strikes(play: HonorPlay) -> None:
    for order in play.all_orders(*POINT_VERBS):
        spend_points(play, play.units[order.unit], order.number or 1, _BOUGHT[order.verb])
    for side in play.setup.side_ids:
        revealed = [
            Command(
                _BARRAGE if a.barrage else _MELEE, name, FIRST_STRIKE * a.first_strike, None, a.target, number
            )
            for number, a in enumerate(declared(play, play.orders(side)))
            for name in a.attackers
        ]
        play.set_orders(side, [*play.orders(side, MARCH, OFFENSE_DICE, DURABILITY_DICE), *revealed])
    _land(play, first=True)


def other_attacks(play: HonorPlay) -> None:
    for side in play.setup.side_ids:  # the destroyed make no attack, and so engage nobody
        play.set_orders(side, [o for o in play.orders(side) if o.choice or play.units[o.unit].in_play])
    _land(play, first=False)


def engaged(play: HonorPlay) -> set[str]:
    """Both sides of a fight between neighbours, and the target of a barrage, unless a mine shelters it."""
    shelled = (play.units[order.target] for order in play.all_orders(_BARRAGE))
    fighting = {name for order in play.all_orders(_MELEE) for name in (order.unit, order.target)}
    return fighting | {unit.id for unit in shelled if unit.at is None or not is_underground(play, unit)}


def _revealed(play: HonorPlay) -> Iterator[Attack]:
    for _, group in groupby(play.all_orders(_MELEE, _BARRAGE), lambda order: (order.number, order.target)):
        lead, *others = group
        names = (lead.unit, *(order.unit for order in others))
        yield Attack(names, lead.target, lead.verb == _BARRAGE, first_strike=bool(lead.choice))


def _land(play: HonorPlay, first: bool) -> None:
    """Roll every strike from the same strengths, then take all the losses together."""
    losses: Counter[str] = Counter()
    shelled: dict[Cell, Battalion] = {}
    for strike in strikes(play, list(_revealed(play)), points_bought(play.all_orders()), first):
        for unit in (strike.lead, *strike.supporters):
            play.trace_fire(unit, strike.target, "arc" if strike.barrage else "clash")
        if play.distance(strike.lead, strike.target) > 1:
            play.change(strike.lead, charges=strike.lead.charges - 1)
        if strike.harmless:
            shell_mine(play, strike.lead, strike.target)
            shelled[strike.target.cell] = strike.target
            continue
        play.rolls_for(*_who(strike, first))
        taken = shares(strike, roll_blow(strike.blow, play.dice, strike.lead.side, strike.target.side))
        losses.update({unit.id: loss for unit, loss in taken})
        play.say(*_who(strike, first), *_harm(taken), working=_working(strike, play.dice.throws))
    for name, loss in losses.items():
        lose_force(play, play.units[name], loss)
    for cell, occupier in shelled.items():
        if (
            barrages_on(play, cell) >= play.tables.artillery.barrages_to_collapse
            and play.units[occupier.id].in_play
        ):
            play.then(Step("collapse", REFEREE, occupier.id))


def _who(strike: Strike, first: bool) -> list[str | Unit]:
    if strike.reply:
        return [strike.lead, " strikes back at ", strike.target]
    verb = " shells " if strike.barrage else " flanks " if strike.flanking else " attacks "
    support = [" with ", *listed(strike.supporters)] if strike.supporters else []
    return ["First strike: " * first, strike.lead, verb, strike.target, *support]


def _harm(taken: list[tuple[Battalion, int]]) -> list[str | Unit]:
    total = sum(loss for _, loss in taken)
    if total == 0:
        return [": no harm."]
    if len(taken) == 1:
        return [f": {total} force lost."]
    parts: list[str | Unit] = [f": {total} force, shared out"]
    for unit, loss in taken:
        parts += [f", {loss} to ", unit]
    return [*parts, "."]


def _working(strike: Strike, throws: Sequence[Throw]) -> str:
    offense = "; ".join(part.working() for part in (strike.dice, strike.pips, strike.bonus) if part.modifiers)
    defence = "; ".join(part.working() for part in (strike.durability, strike.guard) if part.modifiers)
    *guard, thrown = (throw.value for throw in throws)
    totals = f"In all, {thrown + strike.pips.total} against {strike.durability.total + sum(guard)}"
    return f"{totals}. {offense}. {defence}."
