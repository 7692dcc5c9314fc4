"""The host that holds a battle, and the seats that see it. Imports no pygame."""
