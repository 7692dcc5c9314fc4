"""How the computer plays these rules."""
