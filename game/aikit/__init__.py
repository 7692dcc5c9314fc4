"""Optional parts for a rule set's computer player: weights and goals."""
