"""From a scan, a photograph or a painted map to a Tiled map: reading it, fitting a grid, and writing."""
