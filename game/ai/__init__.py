"""Computer players and batch simulation."""
