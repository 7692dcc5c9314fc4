"""Seeded ways to damage data, text and bytes."""

import json
import re

NUMBERS = [0, 0, 1, 1, 2, 3, -1, -20, 7, 20, 40, 100, 101, 10_000, -10_000, 10**9, 10**20]
OTHERS = ["", " ", "x", "100D", "101D", "0D", "1D-999", "99D+9999", "連隊", "{0}%s<b>", "../..", "\0"]
OTHERS += [True, False, 1.5, [], [[]], [0, 0], [-1, 999], ["x"], {}]


def leaves(data, place=()):
    """The place of everything in nested data."""
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield (*place, key), value
            yield from leaves(value, (*place, key))


def damage_data(data, chance, under=()):
    """Drops one thing, or swaps it for an odd value or for another from the same file."""
    everything = list(leaves(data))
    # By kind of place first, or a long list would draw all the damage.
    kinds = {}
    for place, value in everything:
        if place[: len(under)] == under:
            kinds.setdefault((place[0], place[-1] if isinstance(place[-1], str) else 0), []).append(
                (place, value)
            )
    (*path, key), old = chance.choice(chance.choice(list(kinds.values())))
    for step in path:
        data = data[step]
    alike = [value for _, value in everything if type(value) is type(old)]
    odd = NUMBERS if type(old) is int else ["", "x", *OTHERS] if isinstance(old, str) else OTHERS
    if chance.random() < 0.15:
        del data[key]
    else:
        data[key] = json.loads(json.dumps(chance.choice(chance.choice([alike, odd]))))


def damage_text(text, chance):
    """A value or key swapped, a line lost or doubled, a byte changed, or the end cut off."""
    how, start = chance.random(), chance.randrange(len(text))
    if how < 0.65:
        spots = list(re.finditer(r'"[^"\n]*"|-?\b\d+\b|\btrue\b|\bfalse\b|(?<=,)\w[\w ]*', text))
        spot = chance.choice(spots)
        odd = json.dumps(chance.choice(NUMBERS if spot[0][-1].isdigit() else OTHERS), ensure_ascii=False)
        return (
            text[: spot.start()] + chance.choice([odd, odd, chance.choice(spots)[0]]) + text[spot.end() :]
        ).encode()
    if how < 0.85:
        lines = text.split("\n")
        lines[chance.randrange(len(lines))] = chance.choice(["", chance.choice(lines)])
        return "\n".join(lines).encode()
    return text[:start].encode() + (chance.randbytes(1) + text[start + 1 :].encode()) * (how < 0.95)


def damage_bytes(data, chance):
    """A few bytes changed, most often among the headers, or the end cut off."""
    if chance.random() < 0.1:
        return data[: chance.randrange(len(data))]
    data = bytearray(data)
    for _ in range(chance.randint(1, 3)):
        data[chance.randrange(min(chance.choice([40, 200, len(data)]), len(data)))] = chance.randrange(256)
    return bytes(data)


def damage_file(data, chance):
    """Damages a file's text, or as often its data if it is JSON."""
    if data.startswith(b"{") and chance.random() < 0.5:
        damage_data(parsed := json.loads(data), chance)
        return json.dumps(parsed).encode()
    return damage_text(data.decode(), chance)
