"""Finding a rule by the anchor of its heading."""

import pytest

from game.client.rulebook.pages import find_rule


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
