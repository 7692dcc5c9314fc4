"""Any dice that a referee cares to roll, such as 3d6+2. They leave the battle's own dice as they were."""

import re
from random import Random

from game.dice.pools import MOST_DICE, Total
from game.dice.sources import Throw
from game.engine.decisions import Refusal
from game.engine.events import LogLine, TextSpan

_MOST_FACES = 1000
_TERM = re.compile(r"([+-])(?:(\d{0,6})d(\d{0,6})|(\d{1,6}))(?=[+-]|$)")


def roll(typed: str, in_secret: bool, random: Random) -> LogLine:
    """Roll a sum of dice and numbers, and return its line for the log. A bare "d" has six faces."""
    written = "".join(typed.split()).lower().replace("−", "-").replace("d%", "d100")
    signed = written if written.startswith(("+", "-")) else f"+{written}"
    terms = _TERM.findall(signed)
    pools = [(sign, Total(int(n or 1), int(faces or 6))) for sign, n, faces, plain in terms if not plain]
    if _TERM.sub("", signed) or not pools:
        raise Refusal(f'"{typed[:40]}" is not a roll. Write one like 3d6+2, d20 or 2d10-1d4.')
    if sum(pool.count for _, pool in pools) > MOST_DICE or any(not pool.count for _, pool in pools):
        raise Refusal(f"A roll takes from 1 to {MOST_DICE} dice.")
    if any(not 2 <= pool.die <= _MOST_FACES for _, pool in pools):
        raise Refusal(f"A die has from 2 to {_MOST_FACES:,} faces.")
    total, throws = sum(int(sign + plain) for sign, _, _, plain in terms if plain), []
    for sign, pool in pools:
        value, dice = pool.throw(lambda faces: random.randint(1, faces))
        throws.append(Throw(f"{pool.count}d{pool.die}", dice, value))
        total += value if sign == "+" else -value
    text = f"The referee rolls {written}{' in secret' if in_secret else ''}: {total}."
    return LogLine(words=(TextSpan(text),), throws=tuple(throws), seen_by=() if in_secret else None)
