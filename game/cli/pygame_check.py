"""Telling a user whose pygame-ce has been overwritten how to mend it."""

import os
import sys

from game.errors import BadInput


def require_pygame_ce() -> None:
    """Raise BadInput unless `import pygame` gives pygame-ce. Plain pygame installs into the same folder."""
    try:
        import pygame
    except ImportError as error:
        cause = f"which cannot be loaded ({error}). Installing or removing plain pygame breaks it"
    else:
        if getattr(pygame, "IS_CE", False):
            return
        cause = "but plain pygame has been installed over it, or removed from under it"
    import shlex  # these are slow to import, and every launch comes this way
    import subprocess

    python = subprocess.list2cmdline([sys.executable]) if os.name == "nt" else shlex.quote(sys.executable)
    raise BadInput(
        f"Defilade draws with pygame-ce, {cause}. To mend it, run "
        f"`{python} -m pip uninstall -y pygame pygame-ce`, then `{python} -m pip install pygame-ce`."
    )
