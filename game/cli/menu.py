"""`defilade`"""

from argparse import Namespace

from game.client.app import open_window
from game.client.menu import Menu


def run(args: Namespace) -> None:
    open_window(Menu)
