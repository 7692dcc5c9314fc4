"""Custom properties. They are kept apart from attributes, so they can have any name and type."""

from game.board.terrain import MOST_LEVELS
from game.files.tiled.node import Node, quoted
from game.spelling import folded


def value_of(entry: Node) -> str:
    """Return a property as text. A list's items are joined by commas, and a class has no text."""
    if items := [item.text("value") for item in entry.children("item")]:
        return ", ".join(items)
    return entry.text("value") or (entry.element.text or "").strip()


def all_properties(owner: Node) -> dict[str, str]:
    return {entry.text("name"): value_of(entry) for entry in owner.within("properties", "property")}


def find_property(name: str, *owners: Node) -> Node | None:
    """Return the property on the first owner that has it, whatever its case. A blank one counts as unset."""
    for owner in owners:
        for entry in owner.within("properties", "property"):
            if folded(entry.text("name")) == name:
                if entry.text("type") == "class":
                    entry.warn("it holds a class, which is ignored. Make it a plain value.")
                return entry if value_of(entry).strip() else None
    return None


def elevation_of(*owners: Node) -> int | None:
    entry = find_property("elevation", *owners)
    if entry is None:
        return None
    text = value_of(entry)
    if (level := level_in(text)) is None:
        advice = f"Use a whole number from -{MOST_LEVELS} to {MOST_LEVELS}."
        entry.warn(f"{quoted(text)} is not a level, and is ignored. {advice}")
    return level


def level_in(text: str) -> int | None:
    try:
        level = float(text)
    except ValueError:
        return None
    return int(level) if level.is_integer() and abs(level) <= MOST_LEVELS else None


def replaces(layer: Node) -> bool:
    entry = find_property("replace", layer)
    return entry is not None and entry.flag("value")
