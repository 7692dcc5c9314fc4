"""Optional parts for rule sets: rounds, victory, sealed moves, retreats and target rolls."""
