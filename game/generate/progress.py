"""How the generator tells of its progress."""

from collections.abc import Callable

Report = Callable[[str, float], None]
"""Takes what is being done, and the share of the work that is behind. It may raise, to stop the work."""


def no_report(doing: str, share: float) -> None:
    """Take a report, when nobody is waiting for any."""


def part_of(report: Report, start: float, end: float) -> Report:
    """Return the report for a piece of work that runs from one share of the whole to another."""
    return lambda doing, share: report(doing, start + (end - start) * share)
