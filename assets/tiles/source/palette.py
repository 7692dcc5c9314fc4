"""The colours of each theme. They are muted, so that counters stand out, and light enough for fog to show."""

from dataclasses import dataclass

from game.board.theme import Theme

Roof = tuple[str, str]  # its lit side and its shaded side


@dataclass(frozen=True)
class Palette:
    """The defaults are the temperate theme's."""

    ground: str = "#d3d7a8"
    ground_light: str = "#e4e1ba"
    ground_dark: str = "#bcc892"
    tuft: str = "#97a56c"

    line: str = "#4b4237"
    shadow: str = "#3d3a30"
    light: str = "#fffaea"

    upland: str = "#cfa468"
    contour: str = "#94703f"
    slope: str = "#6d5638"

    massif: str = "#bab4a2"
    rock_light: str = "#ddd5c4"
    rock: str = "#b3aa99"
    rock_dark: str = "#938a7e"
    snow: str = "#f7f4ec"
    snow_shade: str = "#c3c5c9"
    barred: str = "#6b3833"

    bank: str = "#e6dfba"
    shore: str = "#64899a"
    shallows: str = "#bcd6d6"
    water: str = "#9bbfca"

    forest_floor: str = "#7f9869"
    tree_edge: str = "#5b7352"
    trees: tuple[str, ...] = ("#86a070", "#8fa775", "#7d9869", "#98ac78")
    tree_light: str = "#b4c78a"
    bushes: tuple[str, ...] = ("#a3ac6c", "#97a667", "#b0b174")
    bush_edge: str = "#727f4c"

    road: str = "#f4ead0"
    road_edge: str = "#8b7454"
    stone: str = "#cfc8b8"
    paving: str = "#d8cfab"
    earth: str = "#b59f78"
    cinders: str = "#9a948c"
    brick: str = "#a5705c"
    glacis: Roof = ("#c9cb9f", "#929a70")
    garden: Roof = ("#b9c08a", "#8c9c66")

    roofs: tuple[Roof, ...] = (("#cc917a", "#a56955"), ("#c4876f", "#9a604e"), ("#d2a288", "#ac7962"))
    slate: Roof = ("#a4a8ab", "#747a80")


_DESERT = Palette(
    ground="#ead9ae",
    ground_light="#f5e9c6",
    ground_dark="#dcc392",
    tuft="#b99c68",
    line="#5a4330",
    shadow="#5b3d26",
    upland="#c98552",
    contour="#9a5f38",
    slope="#7d4a2c",
    massif="#cfa47e",
    rock_light="#e6bd94",
    rock="#c8956c",
    rock_dark="#a06c50",
    bank="#b4bd7e",
    shore="#4c8f8c",
    shallows="#aadbcf",
    water="#74bdbd",
    forest_floor="#aab273",
    tree_edge="#3f6142",
    trees=("#6b9558", "#7ba05e", "#5f8a56"),
    tree_light="#b5c878",
    bushes=("#a8a672", "#8fa072", "#b5a670"),
    bush_edge="#6c7048",
    road="#c9ab80",
    road_edge="#94744e",
    stone="#e4cda4",
    paving="#d8bf98",
    earth="#b98f66",
    cinders="#ab937a",
    brick="#b5805a",
    glacis=("#e6cfa0", "#bb9a6a"),
    garden=("#c3bd84", "#84995e"),
    roofs=(("#faf3e2", "#d9c8a8"), ("#e8c79c", "#c49c70"), ("#f1ddb8", "#cdb088")),
    slate=("#9fc0bd", "#6c9496"),
)
_WINTER = Palette(
    ground="#e6ecf0",
    ground_light="#f8fafb",
    ground_dark="#ccd9e5",
    tuft="#9c9a8e",
    line="#3d434d",
    shadow="#36486a",
    light="#ffffff",
    upland="#c2a583",
    contour="#7d6650",
    slope="#5d5560",
    massif="#b3bccb",
    rock_light="#c6cbd3",
    rock="#9aa1ad",
    rock_dark="#707887",
    snow="#fcfdfe",
    snow_shade="#b9c8de",
    bank="#fafcfd",
    shore="#7d9db8",
    shallows="#c3deea",
    water="#628aa6",
    forest_floor="#9db2b8",
    tree_edge="#2f4d48",
    trees=("#4f7468", "#5a7f6e", "#476b63"),
    tree_light="#f4f8fa",
    bushes=("#a89684", "#968a7c", "#b3a08a"),
    bush_edge="#76624f",
    road="#bfb3a4",
    road_edge="#7f7670",
    stone="#c4c6c8",
    paving="#ddd6cc",
    earth="#9d9892",
    cinders="#8f9196",
    brick="#96604f",
    glacis=("#f6f9fb", "#aebdd2"),
    garden=("#eef2f5", "#a9a59c"),
    roofs=(("#a5634f", "#7c4638"), ("#8a6c54", "#634b3a"), ("#6d8479", "#4b6058")),
    slate=("#848c98", "#5a626f"),
)
_ASH = Palette(
    ground="#c0bcb3",
    ground_light="#d0ccc2",
    ground_dark="#aaa59e",
    tuft="#77716b",
    line="#2f2b2a",
    shadow="#242122",
    light="#eee8dc",
    upland="#96705c",
    contour="#5f463a",
    slope="#44322b",
    massif="#857d7a",
    rock_light="#a9a29e",
    rock="#7f7876",
    rock_dark="#575153",
    snow="#d6d0c8",
    snow_shade="#8b8583",
    barred="#7d2a20",
    bank="#8a8474",
    shore="#3f5049",
    shallows="#9cab88",
    water="#62837b",
    forest_floor="#85735c",
    tree_edge="#2b2522",
    trees=("#5d5148", "#675a4c", "#544a45"),
    tree_light="#e0853f",
    bushes=("#9a8a5e", "#8f7b58", "#a39468"),
    bush_edge="#5c4c36",
    road="#69676a",
    road_edge="#d2ccc0",
    stone="#e0dacd",
    paving="#cbb9a6",
    earth="#8c7b68",
    cinders="#77716e",
    brick="#965a48",
    glacis=("#b5ae9f", "#7c766c"),
    garden=("#a0968a", "#746a60"),
    roofs=(("#b47c62", "#855340"), ("#a8a49c", "#77746f"), ("#a98a6c", "#7b5f48")),
    slate=("#8f979b", "#5d656b"),
)
PALETTES = {Theme.TEMPERATE: Palette(), Theme.DESERT: _DESERT, Theme.WINTER: _WINTER, Theme.ASH: _ASH}
