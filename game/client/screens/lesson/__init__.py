"""A lesson on the referee's table."""
