from game.engine.events import Attacked
from game.rulekit.deeds import commander_of, deeds_of
from tests.kit import scenario, unit


def test_the_harm_of_a_joint_attack_is_shared_out_from_the_lead_on():
    commanders = {"a": "Ash", "b": "Bo", "c": "Bo"}
    units = [unit(name, "blue", (0, y), commander=who) for y, (name, who) in enumerate(commanders.items())]
    made = scenario("honor", [*units, unit("x", "red", (1, 1))])

    def credit(people_of):
        deeds = deeds_of(made.setup, [made.start], [Attacked(("b", "a", "c"), "x", 7)], people_of)
        return {one.name: (one.attacks, one.harm) for one in deeds if one.side == "blue"}

    assert credit(lambda one: [one.id]) == {"b": (1, 3), "a": (1, 2), "c": (1, 2)}
    assert credit(commander_of) == {"Bo": (1, 5), "Ash": (1, 2)}
