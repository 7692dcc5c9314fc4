"""The `expert` player: a fitted value of a position, and a search for the moves that raise it."""
