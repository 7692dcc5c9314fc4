"""The referee's table without its window: editing, going back, and comparing attacks."""
