"""The window itself: its loop, keyboard and sounds."""
