"""The odds of an attack, or of spotting, before the dice."""

from collections.abc import Sequence

from game.dice.odds import average, regroup
from game.engine.decisions import Refusal
from game.engine.odds import AttackOdds, ModifiedValue, Modifier, OddsChart
from game.engine.wording import clause, counted, percent
from game.rules.frames.attacks import (
    attack,
    attack_odds,
    cannot_attack,
    cannot_spot,
    cover_at_risk,
    defending,
    spot_dice,
    spot_odds,
)
from game.rules.frames.units import FramesPosition, FramesView, Squad

_KINDS = {"melee": "Melee", "direct": "Direct fire", "artillery": "Artillery"}


def losses(position: FramesPosition, unit: Squad, target: Squad) -> dict[int, float]:
    odds = attack_odds(attack(position, unit, target).salvo, target.frames)
    return dict(sorted(regroup(odds, lambda result: result[0]).items()))


def odds(position: FramesPosition, unit: Squad, target: Squad, others: Sequence[Squad] = ()) -> AttackOdds:
    if why := ("Each squad attacks alone." if others else "") or cannot_attack(position, unit, target):
        raise Refusal(why)
    made, notes = attack(position, unit, target), []
    if target.can_be_drawn_in:
        braced = average(losses(position, unit, defending(target)))
        notes.append(
            f"The target goes next, and may take Defense first: then it loses {braced:.2f} frames on average."
        )
    if at_risk := cover_at_risk(position, unit, target):
        wrecked = sum(
            chance for (_, cells), chance in attack_odds(made.salvo, target.frames, 1).items() if cells
        )
        notes.append(
            f"Chance to shoot away some of its cover ({counted(len(at_risk), 'cell')}): {percent(wrecked)}."
        )
    return AttackOdds(
        f"{clause(unit.name, '[attacks]')} {target.name}",
        tuple(part for part in (made.d6s, made.d8s, made.needs) if part.modifiers),
        (OddsChart("Frames destroyed", losses(position, unit, target), target.side),),
        headline=f"{_KINDS[made.weapon]}{', spotted' if made.spotted else ''}",
        note=" ".join(notes),
    )


def spotting(position: FramesPosition, unit: Squad, target: Squad) -> AttackOdds:
    if why := cannot_spot(position, unit, target):
        raise Refusal(why)
    dice = spot_dice(unit)
    return AttackOdds(
        f"{clause(unit.name, '[spots]')} {target.name}",
        (dice, ModifiedValue("Hits up to", (Modifier("its frames", target.frames),))),
        (OddsChart("Spot gained", spot_odds(dice.total, target.frames), target.side),),
        note="Spot takes away its cover, adds a d8 to attacks on it, and lets artillery fire.",
        is_gain=True,
    )


def preview(view: FramesView, unit: Squad, target: Squad) -> AttackOdds | None:
    if unit.at is None:
        return None
    if why := cannot_attack(view, unit, target):
        return AttackOdds(f"No attack on {target.name}", (), (), note=why)
    return odds(view, unit, target)


def incoming(view: FramesView) -> AttackOdds | None:
    """Return the attack that has drawn a squad in, with and without Defense."""
    target, unit = view.units[view.asked.unit], view.units.get(view.asked.target)
    if unit is None:
        return None
    plain = odds(view, unit, target)
    braced = OddsChart("Lost with Defense", losses(view, unit, defending(target)), target.side)
    return plain._replace(charts=(plain.charts[0]._replace(title="Lost without Defense"), braced))
