"""A campaign between its battles, as one side sees it."""
