"""`defilade`"""

from argparse import Namespace
from functools import partial

from game.client.main.window import open_window
from game.client.screens.menu import Menu


def run(args: Namespace) -> None:
    open_window(partial(Menu, at_launch=True))
