"""Guided demonstrations at the referee's table."""
