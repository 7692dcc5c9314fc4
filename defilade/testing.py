"""The tests that every rule set has to pass. Subclass `RuleSetSuite` to run them."""

from game.api.testing.suite import RuleSetSuite

__all__ = ["RuleSetSuite"]
