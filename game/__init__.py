"""Defilade, a tabletop wargame simulator. `docs/commands.md` says which names are public."""

import os

# pytmx imports pygame, whose banner would spoil `--json` output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
