"""Turning a save of format 1 into format 2. It works on plain data, so later renames cannot break it.

Format 1 kept each rule set's own state as numbers under English names, called tracks. It had two sides,
and so one set of fog markers.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import msgspec

Data = dict[str, Any]
_BARRAGES = "barrages on "


def _cards(tracks: Counter[str], sides: list[str]) -> Data:
    bits = {side: tracks[f"cards spent by {side}"] for side in sides}
    spent = {side: [n for n in range(bits[side].bit_length()) if bits[side] >> n & 1] for side in sides}
    drawn = tracks["card drawn"] - 1 if tracks["card drawn"] else None
    playing = sides[1 if tracks["the second side is playing"] else 0]
    return {"spent": spent, "drawn": drawn, "playing": playing}


def _frames(tracks: Counter[str], sides: list[str]) -> Data:
    return {
        "clock_ticks": tracks["taken off the clock"],
        "run_down": tracks["run down"],
        "points_per_asset": {side: tracks[f"points per asset of {side}"] for side in sides},
        "squads": {side: tracks[f"squads of {side}"] for side in sides},
        "squads_to_deploy": tracks["squads to deploy"],
    }


def _honor(tracks: Counter[str], sides: list[str]) -> Data:
    cells = {name: [int(part) for part in name.removeprefix(_BARRAGES).split(",")] for name in tracks}
    return {"barrages": [[cells[name], count] for name, count in tracks.items() if count]}


def _squads(tracks: Counter[str], sides: list[str]) -> Data:
    surprised = [side for side in sides if tracks[f"{side} is surprised"]]
    return {"surprised": surprised, "order": sides[::-1] if tracks["the second side leads"] else sides}


_PUBLIC_STATE = {"cards": _cards, "frames": _frames, "honor": _honor, "squads": _squads}


def upgraded(lines: Sequence[str]) -> list[str]:
    """Return a save's set-up and records as format 2 has them, in one record. Raises ValueError."""
    try:
        return [msgspec.json.encode(data).decode() for data in _upgraded(*map(msgspec.json.decode, lines))]
    except (TypeError, AttributeError) as error:
        raise ValueError("a record has the wrong shape") from error


def _upgraded(setup: Data, *records: Data) -> tuple[Data, Data]:
    sides = [side["id"] for side in setup["sides"]]
    events: list[Data] = []
    for record in records:
        events[record["keep"] :] = record["events"]
    tracks: Counter[str] = Counter()
    for place, event in enumerate(events):
        if event["is"] == "track":
            tracks[event["track"]] = event["value"]
            events[place] = {"is": "public", "value": _PUBLIC_STATE[setup["rules"]](tracks, sides)}
        elif event["is"] == "last seen":
            (event["team"],) = event["seen_by"]
    state = records[-1]["state"]
    markers = state.pop("last_seen", {})
    for name, unit in markers.items():
        (enemy,) = (side for side in sides if side != unit["side"])
        state.setdefault("last_seen", {}).setdefault(enemy, {})[name] = unit
    if last := state.pop("tracks", None):
        state["public"] = _PUBLIC_STATE[setup["rules"]](Counter(last), sides)
    return setup, {**records[-1], "keep": 0, "events": events}
