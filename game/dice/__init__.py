"""Pools of dice that can be rolled, typed in or tabulated exactly."""
