"""Grids, terrain stacks, sight and paths. Knows no rule set."""
