"""The limits that a server and a client hold each other to. `docs/network.md` lists them."""

import time

from game.files.base.disk import MOST_BYTES

MOST_REQUEST_BYTES = 256 * 2**10
MOST_REPLY_BYTES = MOST_BYTES
PIECE_BYTES, PIECE_SECONDS = 192 * 2**10, 0.015  # a server sends one piece of those at a time
MOST_CHAT_LETTERS = 500
MOST_COMMANDS_A_UNIT = 20  # in one request
MOST_TABLES = 200
MOST_WATCHERS_AT_A_TABLE, MOST_WATCHERS = 32, 300


class Allowance:
    """A limit on how often something happens: so many a second, after a first burst."""

    def __init__(self, a_second: float, burst: float) -> None:
        self._a_second, self._burst, self._left, self._at = a_second, burst, burst, time.monotonic()

    def spend(self, cost: float = 1) -> bool:
        """Use some of it, and return whether there was enough."""
        self._top_up()
        if self._left < cost:
            return False
        self._left -= cost
        return True

    def owe(self, cost: float) -> None:
        """Use some of it, whether or not there is enough."""
        self._top_up()
        self._left -= cost

    def seconds_in_debt(self) -> float:
        self._top_up()
        return max(-self._left / self._a_second, 0)

    def _top_up(self) -> None:
        before, self._at = self._at, time.monotonic()
        self._left = min(self._left + (self._at - before) * self._a_second, self._burst)


def message_allowance() -> Allowance:
    return Allowance(200, 400)


def work_allowance() -> Allowance:
    """Return the allowance for the seconds of processor time that one link's requests take."""
    return Allowance(0.2, 2)


def download_allowance() -> Allowance:
    """Return the allowance for the large answers: replays, reports and saves."""
    return Allowance(0.5, 10)


def chat_allowance() -> Allowance:
    return Allowance(2, 20)


def joining_allowance() -> Allowance:
    """Return the allowance for connecting with one link."""
    return Allowance(2, 40)
