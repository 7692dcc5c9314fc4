"""Stepping through a battle."""
