"""The screen on which the tiles of someone else's map are given their terrain."""
