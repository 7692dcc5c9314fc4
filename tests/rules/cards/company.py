"""Shorthand for the tests of cards."""

from game.engine.state import Command
from game.plugin.registry import rule_set
from tests.kit import begin, log, scenario, seal, start_of, throw, unit
from tests.rules.squads.field import altered

CARDS = rule_set("cards")
# The cards, in the order of the rule page's table.
BOTH_DAMAGE, BOTH, EITHER_DAMAGE, EITHER, MOVE_DAMAGE, MOVE = range(6)
HOLDS = 1  # on the morale die


def blue(name, at=None, **keys):
    return {**unit(name, "blue", at, **keys), "name": name}


def red(name, at=None, **keys):
    return {**blue(name, at, **keys), "side": "red"}


def group(side, name, *places, **keys):
    """Squads named a1, a2 and so on. A place is a cell, or a carrier's id."""
    return [
        side(f"{name}{n}", group=name, **{"aboard" if isinstance(place, str) else "at": place}, **keys)
        for n, place in enumerate(places, 1)
    ]


def made(units, terrain=None, states=None, **keys):
    """Each side gets a bystander far away, so that a loss does not end the battle."""
    far = [blue("b-far", (0, 39)), red("r-far", (29, 39))]
    return altered(scenario("cards", [*units, *far], terrain, **{"size": (30, 40), **keys}), states or {})


def odds(units, terrain=None, states=None, others=(), **keys):
    """Of the first unit against the last."""
    start = start_of(made(units, terrain, states, **keys))
    one, other = (start.units[entry["id"]] for entry in (units[0], units[-1]))
    return CARDS.analysis.odds(start, one, other, [start.units[name] for name in others])


class Game:
    """A battle with typed-in dice, which keeps its own count of the cards."""

    def __init__(self, units, terrain=None, states=None, scene=None, **keys):
        self.battle = begin(scene or made(units, terrain, states, **keys), typed=True)
        self.decks = {"blue": [], "red": []}
        self.side = "red"

    def __getitem__(self, name):
        return self.battle.state.units[name]

    @property
    def log(self):
        return log(self.battle)

    @property
    def asking(self):
        """The decision in hand, or else the roll."""
        battle = self.battle
        if battle.faces_needed:
            return battle.faces_needed.roll.label
        return battle.view(battle.sides_to_act[0]).step.name

    def draw(self, card):
        self.side = self.battle.setup.opponents(self.side)[0]
        deck = self.decks[self.side] = self.decks[self.side] or list(range(6))
        if len(deck) > 1:
            assert self.asking == f"Card, of {len(deck)} left"
            assert self.battle.faces_needed.roll.side == self.side
            throw(self.battle, deck.index(card) + 1)
        deck.remove(card)
        return self

    def do(self, verb, name="", aim=None):
        cell, target = (None, aim) if isinstance(aim, str) else (aim, "")
        self.battle.submit(self.battle.sides_to_act[0], Command(verb, name, cell=cell, target=target))
        return self

    def stand(self):
        """End the movement, if it has not ended by itself."""
        return self.do("done") if self.battle.sides_to_act and self.asking == "movement" else self

    def fire(self, decision="fire", **targets):
        """Without targets, the decision is passed, if it is asked at all."""
        self.stand()
        if decision == "fire":
            seal(self.battle, "first fire")
        side = self.side if decision == "fire" else self.battle.setup.opponents(self.side)[0]
        orders = [Command("fire", name, target=target) for name, target in targets.items()]
        seal(self.battle, decision, **{side: orders})
        return self

    def idle(self, *cards):
        for card in cards:
            self.draw(card).fire()
        return self

    def percent(self, *rolls):
        for roll in rolls:
            assert self.battle.faces_needed.sides == (10, 10), self.asking
            throw(self.battle, roll // 10 or 10, roll % 10 or 10)
        return self

    def morale(self, face):
        assert (self.asking, self.battle.faces_needed.sides) == ("Morale", (10,))
        throw(self.battle, face)
        return self
