"""Expected figures are from "Between battles" on the rule page."""

from random import Random

import pytest
import tomlkit
from msgspec.structs import replace
from pytest import approx

from game.campaign import interlude, progress
from game.campaign.computer import decide_for
from game.cli import main
from game.engine.codec import plain
from game.engine.decisions import Refusal
from game.files.base.house_rules import tables_for
from game.files.forces import force_from, read_force
from game.files.forces.writer import write_force
from game.plugin.campaign_support import Army, Veteran
from game.rules.mercenary import RULES, regrouping
from game.rules.mercenary.attacks import after_loss
from game.rules.mercenary.interlude.company import file_of, force_of_army, reorganised
from game.rules.mercenary.units import element_of, force_of
from game.simulate.run import play_out
from tests.campaign import kit
from tests.rules.mercenary.lances import GUNS, RIFLE, force, squad

TABLES, SUPPORT = tables_for(RULES), RULES.campaign
COMPANY = force(squad("a"), squad("b"), squad("c"), squad("scouts"), squad("depot"), platoon="abc")
ENEMY = force(squad("x"), squad("y"))


def value(*units):
    """A hundred credits a point, with no rounding to whole points."""
    tables = tables_for(RULES, {"points": {"usual": 100 * TABLES.points.usual}})
    return sum(RULES.forces.price({"roster": one["id"]}, force(one), tables) for one in units)


SQUAD = value(squad())


def road(folder, company=COMPANY, rosters=("platoon", "scouts"), **terms):
    (folder / "own.toml").write_text(tomlkit.dumps(company))
    (folder / "foe.toml").write_text(tomlkit.dumps(ENEMY))
    red = {"id": "red", "force": "foe.toml"}
    foes = [kit.foe("x", (9, 2)), kit.foe("y", (9, 5))]
    cells = {name: (2, 2 + place) for place, name in enumerate(rosters)}
    first = {"sides": [{"id": "blue", "force": "own.toml"}, red]}
    first["units"] = [*(kit.own(name, cell) for name, cell in cells.items()), *foes]
    later = {
        "sides": [{"id": "blue"}, red],
        "units": [*(kit.carried(*pair) for pair in cells.items()), *foes],
    }
    battles = [
        {"id": "one", "next": "two", "reward": {"win": 700}, "holds": first},
        {"id": "two", "next": "two", "holds": later},
    ]
    return kit.begun(kit.write(folder, battles, "mercenary", **terms))


def hurt(context, name, lost):
    unit = next(one for one in context.units.values() if one.roster == name)
    after = after_loss(context, unit, lost)
    context.update_unit(unit, endurance=after.endurance, troops=after.troops)


def army_of(campaign):
    return campaign.camp("blue").army


def sizes(campaign):
    return {unit["id"]: unit["size"] for unit in army_of(campaign).force["units"]}


def army(*units, funds=0, rosters=None, **formations):
    veterans = (Veteran(name, {"roster": name}) for name in rosters or [one["id"] for one in units])
    return Army(tuple(veterans), funds, plain(force(*units, **formations)), {"contracts": 1})


def cost(old, new, tables=TABLES):
    return SUPPORT.cost_of_change(old, new, tables)


@pytest.mark.parametrize(("loser", "per_cent", "reward"), [("red", 30, 700), ("blue", 15, 0)])
def test_the_fee_is_a_share_of_what_took_the_field(tmp_path, loser, per_cent, reward):
    campaign = kit.fought(road(tmp_path), loser)
    assert army_of(campaign).funds == approx(4 * SQUAD * per_cent / 100 + reward, abs=0.5)
    assert "depot" not in sizes(campaign)


@pytest.mark.parametrize(("loser", "left"), [("red", 7 + 3), ("blue", 7 + 2)])
def test_a_formations_losses_are_shared_and_some_wounded_return(tmp_path, loser, left):
    campaign = kit.fought(road(tmp_path), loser, lambda context: hurt(context, "platoon", 15))
    assert sizes(campaign) == {"a": left, "b": left, "c": left, "scouts": 12}
    platoon = progress.next_scenario(campaign).start.units["platoon"]
    assert (platoon.troops, platoon.endurance, platoon.thresholds) == (3 * left, 3 * left, 0)


def test_a_split_formation_comes_home_as_one_less_its_destroyed_part(tmp_path):
    def battle(context):
        regrouping.split(context, context.units["platoon"])
        context.remove_unit(context.units["blue/a"], "destroyed")
        hurt(context, "b", 4)

    campaign = kit.fought(road(tmp_path), edit=battle)
    assert sizes(campaign) == {"b": 10, "c": 12, "scouts": 12}
    assert [one.id for one in army_of(campaign).units] == ["platoon", "scouts"]
    assert [(one.name, one.fate) for one in campaign.camp("blue").fallen] == [("a", "destroyed")]
    assert progress.next_scenario(campaign).start.units["platoon"].troops == 22


def test_squads_that_combined_come_home_apart(tmp_path):
    def battle(context):
        regrouping.combine(context, context.units["b"], force_of(context, "blue").elements["platoon"])
        hurt(context, "platoon", 12)

    campaign = kit.fought(road(tmp_path, rosters="abc"), edit=battle)
    assert {one.id: one.troops for one in progress.next_scenario(campaign).start.units.values()} == {
        **dict.fromkeys("abc", 10),
        **dict.fromkeys("xy", 12),
    }


def test_most_of_a_routed_unit_comes_back(tmp_path):
    def battle(context):
        hurt(context, "scouts", 8)
        context.remove_unit(context.units["scouts"], "routed")

    assert sizes(kit.fought(road(tmp_path), edit=battle))["scouts"] == 3 + 4


def test_a_company_that_is_destroyed_ends_the_campaign(tmp_path):
    campaign = kit.fought(road(tmp_path), edit=kit.killing("platoon", "scouts"))
    assert campaign.is_over and army_of(campaign).force is None


def test_losses_keep_traits_and_replacements_restore_the_unit(tmp_path):
    keys = {"marksmen": 2, "support": {"count": 2}, "member_endurance": [9] * 7 + [5] * 5}
    company = force(*(squad(name, **keys) for name in "abc"), squad("scouts"), platoon="abc")
    campaign = kit.fought(road(tmp_path, company, funds=50_000), edit=lambda c: hurt(c, "platoon", 25))
    traits = ["Marksmen 2D", "Support +1D", "Tough +10%"]
    assert force_from(army_of(campaign).force).elements["platoon"].roster.traits == traits
    assert SUPPORT.note(army_of(campaign), army_of(campaign).units[0], TABLES).startswith(
        f"{36 - sum(list(sizes(campaign).values())[:3])} short"
    )
    whole = army_of(interlude.choose(campaign, "blue", "replace/platoon"))
    assert [(one.size, one.marksmen, one.support.count) for one in file_of(whole).units[:3]] == [
        (12, 2, 2)
    ] * 3
    assert force_from(whole.force).elements["platoon"].roster.traits == traits
    assert army_of(campaign).funds - whole.funds == cost(army_of(campaign), whole) > 0


def test_a_formation_that_is_no_longer_alike_fights_as_its_parts(tmp_path):
    def battle(context):
        regrouping.split(context, context.units["platoon"])
        hurt(context, "a", 10)  # one marksman among four is 3D, and none is none

    company = force(*(squad(name, marksmen=2) for name in "abc"), squad("scouts"), platoon="abc")
    house_rules = {"campaign": {"wounded_return": {"win": 20}}}
    campaign = kit.fought(road(tmp_path, company, house_rules=house_rules), edit=battle)
    units = progress.next_scenario(campaign).start.units
    assert {one.id: one.roster for one in units.values() if one.side == "blue"} == {
        "platoon": "a",
        "platoon/b": "b",
        "platoon/c": "c",
        "scouts": "scouts",
    }


@pytest.mark.parametrize(
    ("pay", "per_cent"), [(0, 100), (25, 125), (49, 125), (100, 200), (-9, 100), (-25, 75), (-100, 50)]
)
def test_wages_go_by_the_step_that_pay_has_reached(pay, per_cent):
    after = SUPPORT.set_out(army(squad(pay=pay), funds=10_000), TABLES).army
    assert 10_000 - after.funds == round(SQUAD * per_cent / 1000)
    assert file_of(after).units[0].pay == pay


@pytest.mark.parametrize(
    ("per_cent", "pay", "morale"), [(125, 25, 9), (124, 10, 8), (95, -10, 5), (0, -50, 1)]
)
def test_a_company_that_cannot_pay_drops_down_the_table(per_cent, pay, morale):
    funds = round(SQUAD * per_cent / 1000)
    home = SUPPORT.set_out(army(squad(pay=25), funds=funds), TABLES)
    assert force_from(home.army.force).elements["first"].roster.morale == morale
    assert home.army.funds == funds - round(SQUAD * (100 + pay) / 1000)
    assert ("in debt" in home.news[-1]) == (per_cent == 0)


def test_the_first_employer_pays_the_usual_salaries():
    new = replace(army(squad(pay=50), funds=10_000), counts={})
    assert SUPPORT.set_out(new, TABLES).army.funds == approx(10_000 - SQUAD / 20, abs=1)


def test_a_unit_in_barracks_draws_half_and_is_still_there_afterwards(tmp_path):
    campaign = kit.fought(road(tmp_path))
    campaign = interlude.rebuild(campaign, "blue", army_of(campaign).without("scouts"))
    before = army_of(campaign)
    assert before.funds - SUPPORT.set_out(before, TABLES).army.funds == approx(3.5 * SQUAD / 10, abs=2)
    campaign = kit.fought(campaign)
    assert "scouts" in sizes(campaign) and [one.id for one in army_of(campaign).units] == ["platoon"]
    campaign = kit.fought(campaign, edit=kit.killing("platoon"))
    assert progress.next_scenario(campaign).start.units["blue/scouts"].troops == 12


def test_house_rules_change_the_figures(tmp_path):
    table = {"credits_per_point": 10, "fee": {"win": 100}, "salary": 50, "wounded_return": {"win": 0}}
    campaign = kit.fought(
        road(tmp_path, house_rules={"campaign": table}), edit=lambda c: hurt(c, "scouts", 5)
    )
    assert (army_of(campaign).funds, sizes(campaign)["scouts"]) == (approx(4 * SQUAD / 10 + 700, abs=2), 7)
    tables = tables_for(RULES, {"campaign": table | {"resale": 0, "market": {"skill": 1}}})
    assert SUPPORT.set_out(army(squad(), funds=1000), tables).army.funds == approx(1000 - SQUAD / 20, abs=1)
    assert cost(army(squad()), army(squad(armour={})), tables) == 0
    with pytest.raises(Refusal, match="skill above 1"):
        cost(army(squad()), army(squad(skills={GUNS: 2})), tables)


@pytest.mark.parametrize(
    "keys", [{"size": 16}, {"skills": {GUNS: 2}}, {"leadership": 1}, {"armour": {"protection": 9}}]
)
def test_a_change_costs_what_it_adds(keys):
    assert cost(army(squad()), army(squad(**keys))) == value(squad(**keys)) - SQUAD > 0


def test_only_kit_is_sold_and_for_half():
    raw = squad(skills={})
    assert -cost(army(squad()), army(squad(armour={}))) == (value(raw) - value(raw | {"armour": {}})) // 2 > 0
    assert cost(army(squad(skills={GUNS: 3}, member_endurance=12)), army(squad())) == 0
    assert cost(army(squad()), army(squad(weapons=[RIFLE | {"auto": 0}]))) == 0
    bare = squad(armour={}, weapons=[RIFLE | {"damage": "1D"}])
    assert cost(army(bare, bare | {"id": "b", "skills": {GUNS: 3}}), army(bare)) == 0


def test_giving_up_a_skill_pays_for_no_recruits():
    more = squad(skills={}, size=18)
    assert cost(army(squad()), army(more)) == cost(army(squad(skills={})), army(more)) > 0


@pytest.mark.parametrize("own", [{"support": {"count": 1, "damage": "0"}}, {"marksmen": 999}])
def test_faulty_figures_cost_nothing_on_a_formation_that_has_no_roster(own):
    units = squad("a"), squad("b", armour={"protection": 1})
    old, new = (army(*units, platoon="ab") for _ in range(2))
    new.force["formations"][0] |= own
    assert force_of_army(new, TABLES).elements["platoon"].roster is None
    assert cost(old, new) == 0


def test_reorganising_and_promises_of_pay_are_free_but_a_formations_own_leader_is_not():
    old, new = army(squad("a"), squad("b")), army(squad("c", pay=50), squad("d", pay=50), both="cd")
    assert cost(old, new) == 0
    new.force["formations"][0]["leadership"] = 3
    assert cost(old, new) > 0


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"size": 51}, "above 50 troops"),
        ({"member_endurance": [7] * 11 + [13]}, "Endurance above 12"),
        ({"skills": {GUNS: 1, "Recon": 5}}, "skill above 4"),
        ({"tactics": 4}, "leader"),
        ({"weapons": [RIFLE, RIFLE | {"damage": "1D+90"}]}, "weapons above 5D"),
        ({"support": {"count": 1, "damage": "9D"}}, "support weapons above 8D"),
        ({"armour": {"protection": 13}}, "Protection 12"),
    ],
)
def test_the_market_has_limits_but_a_unit_keeps_what_it_has(keys, words):
    with pytest.raises(Refusal, match=words):
        cost(army(squad()), army(squad(**keys)))
    assert cost(army(squad(**keys)), army(squad(**keys) | {"name": "Renamed"})) == 0


def test_a_unit_above_the_markets_size_can_still_fill_its_ranks(tmp_path):
    campaign = road(tmp_path, force(squad("horde", size=60)), ["horde"])
    campaign = kit.fought(campaign, edit=lambda context: hurt(context, "horde", 4))
    assert sizes(interlude.choose(campaign, "blue", "replace/horde")) == {"horde": 60}


def test_the_builder_gives_no_advantage_in_the_field_and_no_spreadsheet(tmp_path):
    campaign = kit.fought(road(tmp_path))
    old = army_of(campaign)
    with pytest.raises(Refusal, match="Only the roster and the name"):
        interlude.rebuild(campaign, "blue", old.with_unit(Veteran("scouts", {"condition": {"shaken": True}})))
    with pytest.raises(Refusal, match="cannot be set to that in the builder"):
        interlude.rebuild(campaign, "blue", old.with_unit(Veteran("scouts", {"arrives": 2})))
    with pytest.raises(Refusal, match="spreadsheet"):
        interlude.rebuild(campaign, "blue", army(squad(members="a.csv")))


def random_squad(random, name):
    return squad(
        name,
        size=random.randint(1, 20),
        skills={GUNS: random.randint(0, 4)},
        leadership=random.choice(["none", 0, 3]),
        pay=random.choice([-50, 0, 100]),
        weapons=[RIFLE | {"damage": f"{random.randint(1, 5)}D"}],
        armour={"protection": random.randint(0, 12)},
        marksmen=random.randint(0, 1),
        support={"count": random.randint(0, 1)},
    )


def test_no_way_round_is_cheaper_than_the_straight_one_and_none_makes_money():
    random = Random(1)
    for _ in range(60):
        a, b, c = (army(*(random_squad(random, n) for n in "pqr"[: random.randint(1, 3)])) for _ in range(3))
        assert cost(a, b) + cost(b, c) >= cost(a, c)
        assert cost(a, b) + cost(b, a) >= 0


def test_the_computer_fills_the_ranks_first_and_keeps_the_wages_back(tmp_path):
    campaign = kit.fought(road(tmp_path), "blue", lambda context: hurt(context, "platoon", 24))
    after = decide_for(campaign, "blue")
    assert sum(sizes(campaign).values()) < sum(sizes(after).values()) < 48
    assert {one.skills[GUNS] for one in file_of(army_of(after)).units} == {1}
    assert len(SUPPORT.set_out(army_of(after), TABLES).news) == 1


def test_quick_choices_train_equip_and_pay(tmp_path):
    campaign = kit.fought(road(tmp_path, funds=90_000))
    for key in ("train/platoon", "armour/platoon", "rifles/platoon", "raise pay"):
        campaign = interlude.choose(campaign, "blue", key)
    roster = force_from(army_of(campaign).force).elements["platoon"].roster
    assert (str(roster.weapons[0]), roster.armour.protection, roster.morale) == ("+2/4D", 8, 7 + 1 + 1)


def test_a_scenarios_new_rosters_join_under_free_ids():
    theirs = force(squad("a", size=5), squad("d", size=5), squad("scouts", size=6), squad("e"), guides="ad")
    joined = force_from(SUPPORT.joined_force(COMPANY, theirs, [{"id": "Guides"}, {"roster": "scouts"}]))
    assert {name: one.size for name, one in joined.elements.items()} == {
        **dict.fromkeys(["a", "b", "c", "depot"], 12),
        **{"a-2": 5, "d": 5, "scouts": 6, "platoon": 36, "guides": 10},
    }


def test_an_id_stays_with_its_troops_when_the_company_is_reorganised():
    old = army(squad("a"), squad("b"), squad("c"), rosters=["both", "c"], both="ab")
    was = force_of_army(old, TABLES)
    new = reorganised(old, "blue", was, was, "abc")
    assert [(one.id, one.entry["roster"], one.recruit) for one in new.units] == [
        ("both", "a", False),
        ("blue/b", "b", True),
        ("c", "c", False),
    ]


def regroup_at_random(random):
    def edit(context):
        for unit in context.units_on_board("blue"):
            if context.units[unit.id].fate or random.random() < 0.4:
                continue
            if element_of(context, unit).parts and not regrouping.cannot_split(context, unit):
                regrouping.split(context, unit)
            for formation in regrouping.formations_of(context, unit):
                if not context.units[unit.id].fate and not regrouping.cannot_combine(
                    context, unit, formation
                ):
                    regrouping.combine(context, unit, formation)

    return edit


@pytest.mark.parametrize("seed", range(6))
def test_any_battles_and_choices_leave_a_force_that_can_be_fielded_and_saved(tmp_path, seed, capsys):
    random = Random(seed)
    keys = {"marksmen": random.randint(0, 3), "support": {"count": random.randint(0, 3)}}
    keys["member_endurance"] = [random.choice([5, 9, 9, 12]) for _ in range(12)]
    company = force(*(squad(name, **keys) for name in "abcde"), one="ab", two="cde", whole=["one", "two"])
    company["formations"][1] |= random.choice([{}, {"marksmen": 9}, {"leadership": 0}])
    rosters = random.choice([["one", "two"], ["a", "b", "two"], list("abcde")])
    campaign = road(tmp_path, company, rosters)
    for _ in range(3):
        battle = progress.next_battle(campaign)
        battle.apply_edit(regroup_at_random(random))
        players = {"blue": random.choice(["random", "normal"]), "red": "normal"}
        campaign = progress.after_battle(campaign, play_out(battle, players, seed))
        if campaign.is_over:
            break
        for _ in range(random.randint(0, 5)):
            possible = [one for one in interlude.options_of(campaign, "blue") if not one.why_not]
            campaign = interlude.choose(campaign, "blue", random.choice(possible).key)
        write_force(tmp_path / "saved.toml", file_of(army_of(campaign)))
        assert main(["check", str(tmp_path / "saved.toml")]) == 0
        on_the_roll = sum(one.size for one in read_force(tmp_path / "saved.toml").as_file().units)
        fielded = [one for one in progress.next_scenario(campaign).start.units.values() if one.side == "blue"]
        assert sum(one.troops for one in fielded) == on_the_roll <= 60
