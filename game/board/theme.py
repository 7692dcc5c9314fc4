"""The looks that the bundled art can give a board. No rule depends on them."""

from enum import StrEnum

from game.errors import BadInput, did_you_mean


class Theme(StrEnum):
    TEMPERATE = "temperate"
    DESERT = "desert"
    WINTER = "winter"
    ASH = "ash"


_OTHER_NAMES = {"snow": Theme.WINTER, "ruins": Theme.ASH, "ash and ruins": Theme.ASH}


def theme_named(typed: str) -> Theme:
    """Return the theme that is meant, whatever the case. Raises BadInput."""
    name = typed.strip().casefold()
    try:
        return _OTHER_NAMES.get(name) or Theme(name)
    except ValueError:
        advice = did_you_mean(name, [theme.value for theme in Theme])
        raise BadInput(f'There is no theme "{typed}". {advice}') from None
