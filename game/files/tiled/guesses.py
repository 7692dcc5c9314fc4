"""Guessing terrain from what other people call things."""

import re
from collections.abc import Collection

from game.board.terrain import terrain_named

# Too loose to give a map terrain unasked, but good enough to propose.
_HINTS = {
    "grass": "sand desert beach snow tundra dirt floor lawn savanna steppe farm",
    "road": "cobble cobblestone pavement paved asphalt trail sidewalk pier dock rail railway",
    "scrub": "cactus cacti hedge reed crop wheat fern thicket",
    "hills": "dune slope mound highland",
    "mountain": "cliff volcano crag",
    "rough": "stone boulder mud bog fen gravel crater rocky stump",
    "wall": "fence brick barricade palisade barrier sandbag",
    "fort": "tower keep trench",
    "forest": "pine oak palm fir birch conifer canopy grove orchard taiga",
    "building": "roof hut barn church shop cabin",
    "water": "pond pool canal creek waterfall shallow",
    "impassable": "lava chasm pit void abyss solid blocked collide collision collidable obstacle",
}
_HINTED = {word: name for name, words in _HINTS.items() for word in words.split()}
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W\d_]+")


def guess_terrain(name: str, known: Collection[str]) -> str | None:
    """Return the terrain that a name such as "Dark trees 2" or "treePine_large.png" suggests."""
    words = [word.casefold() for word in _WORD.findall(name[:200])]
    guesses = [terrain_named(name, known), *(terrain_named(word, known) for word in words)]
    guesses += [_HINTED.get(word) or _HINTED.get(word.removesuffix("s")) for word in words]
    found = [guess for guess in guesses if guess in known]
    # In "grass_road", grass is only what the road lies on.
    return min(found, key=lambda guess: guess == "grass", default=None)
