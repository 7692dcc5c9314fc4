from math import ceil

import pytest

from game.engine.decisions import Refusal
from game.rules.squads.wounds import Body
from tests.rules.interludes import Camp

SQUAD, MOB = {"squad": "8 grunts, Cloth, Rifle"}, {"squad": "20 rabble, Jack, Rifle"}
TWO = {"a": SQUAD, "b": SQUAD}
LED = TWO | {"hero": {"character": {"weapon": "Rifle", "leader": 1}, "leads": "a"}}
ALL, NONE = ({"returns_on": dict.fromkeys(("win", "lose"), n), "stragglers_on": n} for n in (1, 7))


def camp(folder, units, changes=None, house=None, **terms):
    return Camp(folder, "squads", units, changes, house={"campaign": house or {}}, **terms)


@pytest.mark.parametrize(
    ("won", "change", "chance"),
    [
        (True, {"men": 0, "fate": "knocked out"}, 4 / 6),
        (False, {"men": 0, "fate": "knocked out"}, 3 / 6),
        (True, {"fate": "bailed out", "afterwards": "missing"}, 3 / 6),
    ],
)
def test_each_man_rolls_to_come_back(tmp_path, won, change, chance):
    mobs = {f"mob{number}": MOB for number in range(23)}
    after = camp(tmp_path, mobs | {"a": SQUAD}, dict.fromkeys(mobs, change), won=won)
    back = sum(unit.men for name, unit in after.units.items() if name in mobs)
    assert back / (20 * len(mobs)) == pytest.approx(chance, abs=0.07)  # three standard deviations


@pytest.mark.parametrize(
    ("change", "won", "house", "men"),
    [
        ({}, True, ALL, 8),
        ({}, True, NONE, 5),
        ({"fate": "bailed out"}, True, NONE, 5),
        ({"fate": "bailed out"}, False, NONE, "missing"),
        ({"fate": "bailed out"}, False, ALL, 8),
        ({"fate": "bailed out", "afterwards": "rejoined"}, False, NONE, 5),
        ({"fate": "bailed out", "afterwards": "captured"}, True, ALL, "taken prisoner"),
        ({"fate": "surrendered"}, True, NONE, 5),
        ({"fate": "surrendered"}, False, ALL, "taken prisoner"),
        ({"fate": "knocked out", "men": 0}, True, NONE, "wiped out"),
        ({"fate": "left by an exit"}, False, NONE, 5),
        ({"fate": "removed by the referee"}, True, ALL, "removed by the referee"),
    ],
)
def test_who_comes_back(tmp_path, change, won, house, men):
    after = camp(tmp_path, TWO, {"a": {"men": 5} | change}, house, won=won)
    assert (after.units["a"].men if "a" in after.units else after.fallen["a"]) == men
    assert ("a" in after.units) != ("a" in after.fallen)


def test_what_belongs_to_one_battle_stays_there(tmp_path):
    state = {"men": 3, "broken": True, "fired_on_by": ("foe",), "support_fire": True, "mourns_until": 3}
    after = camp(tmp_path, TWO, {"a": state | {"locked_with": "foe"}, "foe": {"locked_with": "a"}}, NONE)
    assert after.army.unit("a").entry == {"name": "a", "squad": "3 grunts, Cloth, Rifle"}
    assert "a: of 5 men knocked out, none recovered." in after.camp.news


def test_replacements_fill_a_squad_to_what_it_once_had(tmp_path):
    after = camp(tmp_path, TWO, {"a": {"men": 7}}, NONE)
    after.fight()
    gain = after.price(**SQUAD) - after.price(squad="7 grunts, Cloth, Rifle")
    assert after.choose("replace a") == ceil(gain * 0.8)
    assert after.units["a"].men == 8
    assert "replace a" not in after.options


def test_rabble_become_grunts_and_then_hardened(tmp_path):
    after = camp(tmp_path, {"a": MOB})
    gain = after.price(squad="20 grunts, Jack, Rifle") - after.price(**MOB)
    assert (after.choose("promote a"), after.units["a"].quality) == (ceil(gain / 2), "grunts")
    after.fight()
    after.fight(won=False)
    with pytest.raises(Refusal, match="needs 4 experience, and the squad has 3"):
        after.choose("promote a")
    after.fight(won=False)
    after.choose("promote a")
    assert after.units["a"].quality == "hardened"
    assert "promote a" not in after.options


def test_house_rules_change_promotion(tmp_path):
    after = camp(
        tmp_path, {"a": MOB}, house={"promotion": {"rabble": {"to": "hardened"}}, "training_percent": 0}
    )
    assert (after.choose("promote a"), after.units["a"].quality) == (0, "hardened")


@pytest.mark.parametrize(("house", "body"), [({}, (2, 7, 5)), ({"heals": 0}, (1, 6, 3))])
def test_a_character_heals_and_goes_back_to_the_squad(tmp_path, house, body):
    after = camp(tmp_path, LED, {"hero": {"body": Body(0, 6, 3), "men": 0, "fate": "knocked out"}}, house)
    assert (after.units["hero"].body, after.units["hero"].aboard) == (body, "a")
    assert after.choose("heal hero") == ceil(after.price(character=LED["hero"]["character"]) / 4)
    assert after.units["hero"].body == (7, 7, 7)


@pytest.mark.parametrize(
    ("body", "won", "fate"),
    [(Body(0, 0, 0), True, "killed"), (Body(0, 0, 1), False, "taken prisoner"), (Body(0, 0, 1), True, None)],
)
def test_a_character_may_not_come_back(tmp_path, body, won, fate):
    after = camp(tmp_path, LED, {"hero": {"body": body, "men": 0, "fate": body.fate}}, NONE, won=won)
    assert after.fallen.get("hero") == fate
    assert ("hero" in after.units) == (fate is None)


def test_a_leader_whose_squad_is_gone_can_take_another(tmp_path):
    gone = {"hero": {"fate": "withdrawn"}, "a": {"fate": "knocked out", "men": 0}}
    after = camp(tmp_path, LED, gone, NONE)
    assert after.units["hero"].at
    after.let_the_computer_choose()
    assert after.units["hero"].aboard == "b"
