"""Defilade from Python. docs/python.md is the manual."""
