"""Pictures and printed kits."""
