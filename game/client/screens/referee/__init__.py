"""The referee's table in the window."""
