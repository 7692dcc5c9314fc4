"""Choosing players and options before a battle."""
