"""The map on the screen: its art, the camera, counters and marks."""
