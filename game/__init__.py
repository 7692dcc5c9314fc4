"""Defilade, a tabletop wargame simulator. `docs/python.md` says which names are public."""

import os

# pygame's banner would spoil `--json` output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
