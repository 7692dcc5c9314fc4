"""Reading and writing maps, forces, scenarios, saves and settings."""
