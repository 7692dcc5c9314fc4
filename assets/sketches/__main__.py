"""Rewrites a map in maps/ from each sketch in this folder, and in those under it."""

from .build import SKETCHES, map_from

for path, content in map(map_from, SKETCHES):
    path.write_bytes(content)
    print(path)
