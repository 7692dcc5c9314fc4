"""Making maps: autotiling, and writing them for Tiled."""
