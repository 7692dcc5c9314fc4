"""Optional parts for a rule set's computer player: weights, goals and missions."""
