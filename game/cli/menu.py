"""`defilade`"""

from argparse import Namespace

from game.client.screens.menu import Menu
from game.client.shell.app import open_window


def run(args: Namespace) -> None:
    open_window(Menu)
