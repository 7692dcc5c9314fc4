"""Where a random battle's forces come from: drawn alike, bought with points, or built by the player."""

from functools import lru_cache, partial
from random import Random

from pygame import FRect

from game.client.screens.menu.rules_choice import AnyRules
from game.client.ui.canvas import Canvas
from game.client.ui.form import Form, NumberRange, captioned, choice_row
from game.engine.wording import counted
from game.files.base.house_rules import tables_for
from game.generate import BattlePlan, points_of, random_army
from game.generate.recipes import recipe_for
from game.plugin.campaign_support import Army
from game.plugin.ruleset import forces_of

ALIKE, BOUGHT, OWN = "Alike", "Equal points", "My own army"
_POINTS_STEP = 50


@lru_cache(maxsize=8)
def _army_to_start_from(rules: AnyRules, points: int) -> Army:
    return random_army(rules, tables_for(rules), points, Random())


def _sources(rules: AnyRules) -> list[str]:
    forces = forces_of(rules)
    if forces.price is None:
        return [ALIKE]
    return [ALIKE, BOUGHT, OWN] if forces.builder or forces.random_force else [ALIKE, BOUGHT]


class ForceChoice:
    """What the player has chosen. `size` and `points` are None until then, and suit the map."""

    def __init__(self) -> None:
        self.source = ALIKE
        self.size: int | None = None
        self.points: int | None = None
        self._built: dict[str, tuple[Army, int]] = {}  # with its points, by the rules' name

    def source_under(self, rules: AnyRules) -> str:
        return self.source if self.source in _sources(rules) else ALIKE

    def use_army(self, rules: AnyRules, army: Army) -> None:
        self.source, self._built[rules.name] = OWN, (army, points_of(rules, tables_for(rules), army))

    def _budgets(self, rules: AnyRules) -> NumberRange:
        """Return the points that can be asked for. They cover an army that has been built."""
        fewest, most = recipe_for(rules).points
        if self.source == OWN and rules.name in self._built:
            fewest = max(fewest, self._built[rules.name][1])
        return NumberRange(fewest, max(fewest, most), range(0, most + _POINTS_STEP, _POINTS_STEP))

    def budget(self, rules: AnyRules, usual_size: int) -> int:
        recipe, allowed = recipe_for(rules), self._budgets(rules)
        suited = _POINTS_STEP * round(recipe.usual_points * usual_size / recipe.usual_force / _POINTS_STEP)
        return min(max(self.points or suited, allowed.low), allowed.high)

    def army(self, rules: AnyRules, usual_size: int) -> Army:
        if rules.name in self._built:
            return self._built[rules.name][0]
        return _army_to_start_from(rules, self.budget(rules, usual_size))

    def put_in(self, plan: BattlePlan, rules: AnyRules, usual_size: int) -> BattlePlan:
        """Return a plan with these forces. `usual_size` is the number of units that suits the map."""
        if (source := self.source_under(rules)) == OWN:
            return plan._replace(armies=(self.army(rules, usual_size),))
        if source == BOUGHT:
            return plan._replace(points=self.budget(rules, usual_size))
        return plan._replace(force_size=self.size or usual_size)

    def go_back_to(self, plan: BattlePlan, rules: AnyRules, usual_size: int) -> None:
        """Take up the choices that gave an earlier plan. An army that has been built since is kept."""
        self.source = OWN if plan.armies else BOUGHT if plan.points else ALIKE
        self.size = None if plan.force_size == usual_size else plan.force_size
        self.points = plan.points or self.points
        if plan.armies and rules.name not in self._built and plan.armies[0] != self.army(rules, usual_size):
            self.use_army(rules, plan.armies[0])

    def draw(
        self, canvas: Canvas, form: Form, row: FRect, number: FRect, rules: AnyRules, usual_size: int
    ) -> None:
        """Draw the sources in `row`, and the units or points for a side in `number`."""
        source, caption = self.source_under(rules), "Forces"
        if source == OWN:
            units = counted(len(self.army(rules, usual_size).units), "unit")
            caption = f"Forces: your {units}, against as many points"
        sources, set_source = {name: name for name in _sources(rules)}, partial(setattr, self, "source")
        choice_row(canvas, captioned(canvas, row, caption), "Forces", sources, source, set_source)
        if source == ALIKE:
            label, key, value = "Units a side", "size", self.size or usual_size
            allowed = NumberRange(*recipe_for(rules).force_sizes)
        else:
            label, key, value = "Points", "points", self.budget(rules, usual_size)
            allowed = self._budgets(rules)
        form.number(
            canvas, captioned(canvas, number, label), label, value, allowed, partial(setattr, self, key)
        )
