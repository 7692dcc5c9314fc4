"""The tests that every rule set has to pass. docs/new-rule-set.md shows how to run them."""

from game.api.testing.suite import RuleSetSuite

__all__ = ["RuleSetSuite"]
