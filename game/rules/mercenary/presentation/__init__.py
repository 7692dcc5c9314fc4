"""What the window shows under these rules."""
