"""Opening screens and files."""
