"""State, decisions, events, each side's view and the running battle. Knows no turns or phases."""
