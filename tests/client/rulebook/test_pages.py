"""Rule pages: finding a rule by its anchor or by a modifier, and laying a page out."""

import pygame
import pytest

from game.ai.players import decide
from game.client.rulebook.layout import lay_out_page
from game.client.rulebook.pages import explanation, find_rule, page
from game.client.ui.canvas import Canvas
from game.engine.commands import every_option
from game.plugin.registry import rule_set_names
from tests.kit import begin, random_scenario


@pytest.mark.parametrize(
    ("rule_id", "page", "heading"),
    [
        ("morale", "squads", "Morale"),
        ("optional-rules", "squads", "Optional rules"),
        ("squads-infantry-on-a-25-m-grid", "squads", "Squads: infantry on a 25 m grid"),
        ("board#forced-moves", "board", "Forced moves"),
    ],
)
def test_an_anchor_leads_to_its_heading(rule_id, page, heading):
    found = find_rule("squads", rule_id)
    assert (found.page, found.block.texts) == (page, [heading])


@pytest.mark.parametrize("rule_id", ["", "forced-moves", "board#morale", "nowhere#morale"])
def test_an_unknown_anchor_leads_nowhere(rule_id):
    assert find_rule("squads", rule_id) is None


@pytest.mark.parametrize("rules", rule_set_names())
def test_every_modifier_is_explained_on_its_own_rule_page(rules):
    if not page(rules):
        pytest.skip("This rule set has no page yet.")
    reasons = set()
    for seed in range(2):
        battle = begin(random_scenario(rules, seed, rounds=2), seed)
        while battle.state.result is None:
            view = battle.view(side := battle.sides_to_act[0])
            for option in (one for one in every_option(view) if one.offer.style == "attack"):
                for order in option.commands():
                    pair = view.units[order.unit], view.units[order.target]
                    odds = (
                        option.offer.forecast(order.target)
                        if option.offer.forecast
                        else view.setup.rules.analysis.preview(view, *pair)
                    )
                    reasons |= {(one.reason, part.name) for part in odds.sums for one in part.modifiers}
            for command in decide("random", view, seed):
                battle.submit(side, command)
    assert {getattr(explanation(rules, *one), "page", one) for one in reasons} == {rules}


@pytest.mark.parametrize(
    ("rules", "reason", "of", "words"),
    [
        ("honor", "forest", "Durability", "forest"),
        ("honor", "flanking", "Pips", "120 degrees"),
        ("squads", "rabble", "To hit", "are firing"),
        ("squads", "rabble", "Morale", "The test is 7+"),
        ("frames", "higher ground", "Needs", "A target above its attacker"),
        ("mercenary", "Long rifle", "Damage", "the weapon's dice"),
        ("mercenary", "Support", "Damage", "any Support dice"),
    ],
)
def test_the_right_paragraph(rules, reason, of, words):
    assert words in " ".join(explanation(rules, reason, of).block.texts)


@pytest.mark.parametrize("name", [*filter(page, rule_set_names()), "board"])
def test_no_word_of_a_rule_page_runs_off_it(name):
    canvas = Canvas(pygame.Surface((1280, 720)))
    pieces = [piece for block in lay_out_page(canvas, page(name), 968) for piece in block.pieces]
    assert len(pieces) > 500
    assert [one.text for one in pieces if one.x + canvas.width(one.text.strip(), one.style) > 972] == []
    assert not any("<!--" in one.text or "**" in one.text for one in pieces)
