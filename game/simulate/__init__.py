"""Many computer-played battles, and what they add up to."""
