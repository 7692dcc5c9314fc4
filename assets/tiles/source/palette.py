"""The colours of the tiles. They are muted, so that blue and orange counters stand out on any of them."""

GRASS = "#d6d8ac"
GRASS_LIGHT = "#e4e1ba"
GRASS_DARK = "#c2cb98"
TUFT = "#97a56c"

INK = "#4b4237"
SHADOW = "#3d3a30"
LIGHT = "#fffaea"

UPLAND = "#cfa468"
CONTOUR = "#94703f"
SLOPE = "#6d5638"

MASSIF = "#bab4a2"
ROCK_LIGHT = "#ddd5c4"
ROCK = "#b3aa99"
ROCK_DARK = "#938a7e"
SNOW = "#f7f4ec"
SNOW_SHADE = "#c3c5c9"
BARRED = "#6b3833"

SAND = "#e6dfba"
SHORE = "#64899a"
SHALLOWS = "#bcd6d6"
WATER = "#9bbfca"

FOREST_FLOOR = "#7f9869"
TREE_EDGE = "#5b7352"
TREES = ("#86a070", "#8fa775", "#7d9869", "#98ac78")
TREE_LIGHT = "#b4c78a"
BUSHES = ("#a3ac6c", "#97a667", "#b0b174")

ROAD = "#f4ead0"
ROAD_EDGE = "#8b7454"
STONE = "#cfc8b8"
PAVING = "#d8cca8"
EARTH = "#b59f78"
CINDERS = "#9a948c"
BRICK = "#a5705c"

# Each roof has a lit and a shaded side.
TILED_ROOFS = (("#cc917a", "#a56955"), ("#c4876f", "#9a604e"), ("#d2a288", "#ac7962"))
SLATE_ROOF = ("#a4a8ab", "#747a80")
