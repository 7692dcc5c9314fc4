"""A squad's choices when its turn comes. Taking a first action accepts the offer of the turn."""

from collections.abc import Callable, Iterator
from functools import partial

from game.board.grid import Cell
from game.dice.odds import average, cases
from game.engine.decisions import Decision, Offer, Option, Targets
from game.engine.log_redaction import Verb
from game.engine.state import Command, Step
from game.engine.wording import clause, counted, joined, listed, percent
from game.rulekit.open_marches import end_march, note_leg, open_march
from game.rulekit.sealed_moves import MARCH, why_not_there
from game.rules.frames import actions, turn_order
from game.rules.frames.attacks import cannot_attack, cannot_spot, defending, defense_value, weapon_range
from game.rules.frames.move_costs import costs_for, free_cells, move_dice, steady_move
from game.rules.frames.presentation import odds
from game.rules.frames.units import ATTACK, DEFENSE, MOVE, SPOT, FramesContext, FramesView, Squad

ROLL, END, PASS, STAY, TAKE_IT = "roll", "end", "pass", "stay", "take it"
GAMBLE = "gamble"
_GO_ON = "In each activation, Go takes its steady move along the way"
_OptionsFor = Callable[[FramesView, Squad], Iterator[Option]]


def _in_turn(view: FramesView) -> list[Squad]:
    return [unit for unit in view.units_on_board(view.side) if unit.turn in ("offered", "active")]


def _if_in_turn(offer: _OptionsFor) -> _OptionsFor:
    return lambda view, unit: offer(view, unit) if unit.turn in ("offered", "active") else iter(())


def _done(unit: Squad, action: str) -> str | None:
    if action in unit.actions:
        return clause(unit.name, "[has] taken that action. The two must be of different kinds.")
    return None


def _move_within(
    view: FramesView, unit: Squad, budget: int, too_far: str, why_disabled: str | None = None
) -> Option:
    cells = {} if why_disabled else free_cells(view, unit, budget)

    def explain(cell: Cell) -> str:
        uses = f"Uses {cells[cell].cost} of {budget} movement"
        return f"{uses}. One step is always allowed" if cells[cell].cost > budget else uses

    offer = Offer("Move", direct=True, explain=explain)
    why_not = partial(why_not_there, view, unit, too_far=too_far)
    return Option(MOVE, offer, unit.id, disabled_reason=why_disabled, cells=cells, why_not=why_not)


def _move(view: FramesView, unit: Squad) -> Iterator[Option]:
    steady = steady_move(view, unit)
    climbs = "" if unit.has("movement") else " Getting onto a building needs a movement system."
    too_far = f"That is beyond its move of {steady}, unless it rolls.{climbs}"
    yield _move_within(view, unit, steady, too_far, _done(unit, MOVE))


def _march(view: FramesView, unit: Squad) -> Iterator[Option]:
    if unit.at is not None:
        reach = partial(free_cells, view, unit, steady_move(view, unit))
        moves_now = unit.id == view.asked.unit and not _done(unit, MOVE)
        march = open_march(view, unit, costs_for(view, unit), reach, lambda cell: False, moves_now)
        # A click beyond reach tells of rolling for more, and each activation is the player's to spend.
        march.offer.direct, march.offer.hint = False, f"Choose a cell at any distance. {_GO_ON}."
        march.offer.explain = lambda cell: f"March. {_GO_ON}"
        yield march


def _roll(view: FramesView, unit: Squad) -> Iterator[Option]:
    steady = steady_move(view, unit)
    for choice, label, key in (("", "Roll for more", "r"), (GAMBLE, "Gamble on a d6", "b")):
        if (dice := move_dice(view, unit, choice == GAMBLE)).dice:
            odds = dict(cases(dice, None))
            figures = joined(([str(steady)] if not choice else []) + [f"a d{n}" for n in dice.dice])
            more, less = (sum(p for n, p in odds.items() if sign * (n - steady) > 0) for sign in (1, -1))
            hint = (
                f"Move {'the best of ' if ' and ' in figures else ''}{figures}: "
                f"{average(odds):.1f} cells on average. "
                f"That beats its steady move of {steady} in {percent(more)} of rolls"
                + (f", and falls short in {percent(less)}." if less else ".")
            )
            offer = Offer(label, hint=hint, key=key, group="Or roll the move")
            yield Option(ROLL, offer, unit.id, choice, disabled_reason=_done(unit, MOVE))


def _shake_off_spot(view: FramesView, unit: Squad) -> Iterator[Option]:
    if unit.spot:
        hint = f"A Move action that ends where it began. Its spot falls by {view.tables.spot.fades}."
        offer = Offer("Shake off spot", key="h", hint=hint)
        yield Option(STAY, offer, unit.id, disabled_reason=_done(unit, MOVE))


def _attack(view: FramesView, unit: Squad) -> Iterator[Option]:
    why_disabled = _done(unit, ATTACK)

    def why_not(enemy: Squad) -> str | None:
        why = cannot_attack(view, unit, enemy)
        could_spot = why and not (_done(unit, SPOT) or cannot_spot(view, unit, enemy))
        return f"{why} You could spot it instead." if could_spot else why

    near = None if unit.has("artillery") else partial(view.enemies_within, unit, weapon_range(view, unit))
    targets = Targets([] if why_disabled else view.enemies(unit.side), why_not, near)
    offer = Offer("Attack", direct=True, style="attack")
    yield Option(ATTACK, offer, unit.id, disabled_reason=why_disabled, targets=targets)


def _spot(view: FramesView, unit: Squad) -> Iterator[Option]:
    near = None if unit.has("spot") >= 2 else partial(view.enemies_within, unit, view.tables.spot.range)
    targets = Targets(view.enemies(unit.side), partial(cannot_spot, view, unit), near)
    hint = "Mark an enemy. Spot counts at once, for this squad's own attack too."
    offer = Offer("Spot…", key="s", hint=hint, style="attack")
    offer.forecast = lambda target: odds.spotting(view, unit, view.units[target])
    none_near = None if targets.has_choice else "It can spot no enemy from here."
    yield Option(SPOT, offer, unit.id, disabled_reason=_done(unit, SPOT) or none_near, targets=targets)


def _defense(view: FramesView, unit: Squad) -> Iterator[Option]:
    hint = f"Raises its Defense Value to {defense_value(view, defending(unit)).total} until the round ends."
    yield Option(DEFENSE, Offer("Defense", key="d", hint=hint), unit.id, disabled_reason=_done(unit, DEFENSE))


def _end(view: FramesView, unit: Squad) -> Iterator[Option]:
    label, hint = (
        ("Finish", "Take no further action.")
        if unit.turn == "active"
        else ("Sit this round out", "This uses up its activation. Pass would only put it off.")
    )
    yield Option(END, Offer(label, key="e", hint=hint), unit.id)


def _pass(view: FramesView) -> Iterator[Option]:
    if any(unit.turn == "offered" for unit in _in_turn(view)):
        why_disabled = None if turn_order.may_pass(view.asked) else "The last squad cannot pass."
        hint = "Offer the turn to the next squad. It comes back after each activation."
        yield Option(PASS, Offer("Pass", key="p", hint=hint), disabled_reason=why_disabled)


def _prompt(view: FramesView) -> str:
    squads = _in_turn(view)
    if squads[0].turn == "active":
        left = view.tables.squad.actions - len(squads[0].actions)
        aims = [
            words for verb, words in ((MOVE, "a cell"), (ATTACK, "an enemy")) if verb not in squads[0].actions
        ]
        return (
            f"{clause(squads[0].name, '[has]')} {counted(left, 'action')} left. Click "
            f"{', '.join(aims)} or a button."
        )
    who = squads[0].name if len(squads) == 1 else "One of the ringed squads"
    passing = ", or pass until later" if turn_order.may_pass(view.asked) else ""
    return f"{who} may take two actions (move, attack, spot or Defense){passing}."


def _resolve(context: FramesContext, command: Command) -> None:
    if command.verb == PASS:
        squads = turn_order.pass_the_turn(context)
        context.log(*listed(squads), Verb(" [passes].", several=len(squads) > 1))
        context.push("next squad")
        return
    unit = context.units[command.unit]
    unit = unit if unit.turn == "active" else turn_order.activate(context, unit)
    if command.verb == END:
        if not unit.actions:
            context.log(unit, Verb(" [does] nothing."))
        turn_order.finish(context, unit)
        return
    if command.verb in (MOVE, ROLL):
        end_march(context, unit)
    if command.verb == DEFENSE:
        actions.defend(context, unit)
    elif command.verb == MARCH:
        actions.move(context, actions.spend(context, unit, MOVE), command.path)
        note_leg(context, command, in_contact=False)
    elif command.verb == ROLL:
        actions.roll_to_move(context, actions.spend(context, unit, MOVE), command.choice == GAMBLE)
    elif command.verb == MOVE:
        actions.move(context, actions.spend(context, unit, MOVE), command.path)
    elif command.verb == STAY:
        actions.stay(context, actions.spend(context, unit, MOVE))
    else:
        aim = actions.declare_attack if command.verb == ATTACK else actions.spot
        aim(context, actions.spend(context, unit, command.verb), context.units[command.target])
    context.push(Step("carry on", unit=unit.id))


_OFFERS: dict[str, _OptionsFor] = {
    DEFENSE: _defense,
    END: _end,
    MOVE: _move,
    ROLL: _roll,
    STAY: _shake_off_spot,
    ATTACK: _attack,
    SPOT: _spot,
}

ACTIVATION = Decision(
    title="Activation",
    prompt=_prompt,
    for_side={PASS: _pass},
    for_units={verb: _if_in_turn(offer) for verb, offer in _OFFERS.items()} | {MARCH: _march},
    resolve=_resolve,
    attack=ATTACK,
    waiting=_in_turn,
)


def _rolled_move(view: FramesView, unit: Squad) -> Iterator[Option]:
    yield _move_within(
        view, unit, view.asked.number, f"That is beyond the {view.asked.number} that it rolled."
    )


def _stay(view: FramesView, unit: Squad) -> Iterator[Option]:
    offer = Offer("Stay here", key="h", hint="It still counts as a move, and lowers any spot.")
    yield Option(STAY, offer, unit.id)


def _go(context: FramesContext, command: Command) -> None:
    if command.verb == MOVE:
        actions.move(context, context.units[command.unit], command.path)
    else:
        actions.stay(context, context.units[command.unit])


ROLLED_MOVE = Decision(
    title="Move",
    prompt=lambda view: (
        f"{view.units[view.asked.unit].name} may move up to "
        f"{counted(view.asked.number, 'cell')}. Click a dotted cell."
    ),
    for_units={MOVE: _if_in_turn(_rolled_move), STAY: _if_in_turn(_stay)},
    resolve=_go,
    waiting=_in_turn,
)


def _answers(verb: str, view: FramesView) -> Iterator[Option]:
    unit, attacker = view.units[view.asked.unit], view.units.get(view.asked.target)
    braced = defending(unit) if verb == DEFENSE else unit
    left = view.tables.squad.actions - len(braced.actions)
    hint = (
        f"Defense Value {defense_value(view, braced).total}, with {counted(left, 'action')} left for "
        "afterwards."
    )
    if attacker is not None:
        hint += f" It loses {average(odds.losses(view, attacker, braced)):.2f} frames on average."
    label, key = ("Take Defense", "d") if verb == DEFENSE else ("Keep both actions", "e")
    yield Option(verb, Offer(label, key=key, hint=hint))


def _answer(context: FramesContext, command: Command) -> None:
    if command.verb == DEFENSE:
        actions.defend(context, context.units[context.step.unit])


def _incoming(view: FramesView) -> list[tuple[Squad, Squad]]:
    attacker = view.units.get(view.asked.target)
    return [(attacker, view.units[view.asked.unit])] if attacker else []


DRAWN_IN = Decision(
    title="Under attack",
    prompt=lambda view: (
        clause(view.units[view.asked.unit].name, "[is] attacked, and [goes] next. ")
        + "Spend an action on Defense now?"
    ),
    for_side={verb: partial(_answers, verb) for verb in (DEFENSE, TAKE_IT)},
    resolve=_answer,
    forecast=odds.incoming,
    about=_incoming,
)
