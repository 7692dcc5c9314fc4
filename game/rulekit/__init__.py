"""Optional parts for rule sets: rounds, victory, a scenario's events, moves, hazards, points and rolls."""
