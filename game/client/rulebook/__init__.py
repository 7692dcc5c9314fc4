"""The manual's rule pages, read in the window."""
