"""Reading and writing maps, scenarios and saves."""
