"""The map on the table: its art, the camera, counters and marks."""
