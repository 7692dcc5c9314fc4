"""Opening a map, tileset or template, in XML or JSON, whatever its file is called."""

import os
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element

from game.files.base.disk import is_file, read_bytes
from game.files.tiled.json_tree import parse_json
from game.files.tiled.node import TRAILING, Node, quoted
from game.files.tiled.problems import Unreadable, Warnings
from game.files.tiled.xml_tree import parse_xml

_LARGEST_CACHED = 2**21  # bytes
_PARSERS = {b"<": parse_xml, b"{": parse_json}
_BEFORE_TEXT = b" \t\r\n\0\xef\xbb\xbf\xfe\xff"  # blanks and byte order marks, in any encoding


def _parse(opening: bytes, content: bytes, path: Path) -> Element:
    return _PARSERS[opening](content, path)


# Maps share tilesets, and parsing one takes far longer than reading a map that uses it.
_parse_cached = lru_cache(maxsize=6)(_parse)


def open_document(path: Path, tag: str, warnings: Warnings | None = None) -> Node:
    """Return the root of a file that should hold a `tag`, sharing the `warnings` of the map that uses it."""
    if not is_file(path):  # a pipe or device could keep us waiting for ever
        raise Unreadable(f"There is no such {tag} file. Check the name and the folder.", path)
    if not os.access(path, os.R_OK):
        raise Unreadable("The file cannot be read: Permission denied. Check its permissions.", path)
    content = read_bytes(path, if_too_big="Use a smaller map, or compress its layers.")
    opening = content.lstrip(_BEFORE_TEXT)[:1]
    advice = f"Choose a {tag} that Tiled saved as XML or JSON."
    if opening not in _PARSERS:
        cause = f"This is not a Tiled {tag}." if opening else "The file is empty."
        raise Unreadable(f"{cause} {advice}", path)
    parse = _parse_cached if tag == "tileset" and len(content) < _LARGEST_CACHED else _parse
    root = Node(parse(opening, content, path), path, path.parent, None, warnings or Warnings())
    if root.tag != tag:
        raise Unreadable(f"This holds a {quoted(root.tag)}, not a Tiled {tag}. {advice}", path)
    if line := root.text(TRAILING):
        root.warn(f"what follows its end, from line {line}, is ignored.")
    return root


def is_built_in(link: str) -> bool:
    """Return whether a link leads into Tiled's own program, as that to its automapping tiles does."""
    return link.startswith((":/", "qrc:"))


class Documents:
    """The files that one map refers to, each read once."""

    def __init__(self) -> None:
        self._by_link: dict[tuple[Path, str], Node | str] = {}
        self._by_real_path: dict[tuple[Path, str], Node | str] = {}

    def follow(self, link: Node, key: str, tag: str, loss: str) -> Node | None:
        """Return the root of the file that an attribute names, or else None, with a warning of the `loss`."""
        path = link.path(key)
        if (path, tag) not in self._by_link:
            self._by_link[path, tag] = self._open(link, key, tag)
        found = self._by_link[path, tag]
        if isinstance(found, Node):
            return found
        link.warn(f"the {tag} file {quoted(link.text(key))} cannot be used, so {loss}. {found}")
        return None

    def _open(self, link: Node, key: str, tag: str) -> Node | str:
        """Return the file's root, or why it cannot be had."""
        path = link.path(key)
        if is_built_in(link.text(key)):
            return "It is built into Tiled, and holds no terrain."
        if not is_file(path):
            return f"It is missing. Copy it to {str(path)[:300]}, or mend the link in Tiled."
        real = path.resolve(), tag
        if real not in self._by_real_path:
            try:
                self._by_real_path[real] = open_document(path, tag, link.warnings)
            except Unreadable as error:
                self._by_real_path[real] = str(error)
        return self._by_real_path[real]
