"""The ruler and the overlays. They are given a side's view, and ask the same code as the rules do."""
