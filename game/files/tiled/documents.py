"""Opening a map, tileset or template, in XML or JSON, whatever its file is called."""

import os
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element

from game.files.base.disk import read_bytes
from game.files.tiled.json_tree import parse_json
from game.files.tiled.node import TRAILING, Node, quoted
from game.files.tiled.problems import Unreadable, Warnings
from game.files.tiled.xml_tree import parse_xml


def is_file(path: Path) -> bool:
    """Whether this is an ordinary file: a pipe or device could keep us waiting for ever."""
    return os.path.isfile(path)  # noqa: PTH113 (Path.is_file raises when a name is too long)


_MOST_KEPT = 2**21  # bytes
_PARSERS = {b"<": parse_xml, b"{": parse_json}
_BEFORE_TEXT = b" \t\r\n\0\xef\xbb\xbf\xfe\xff"  # blanks and byte order marks, in any encoding


def _parsed(parse: Callable[[bytes, Path], Element], content: bytes, path: Path) -> Element:
    return parse(content, path)


# Maps share tilesets, and parsing one takes far longer than reading a map that uses it.
_parsed_before = lru_cache(maxsize=6)(_parsed)


def open_document(path: Path, tag: str, warnings: Warnings | None = None) -> Node:
    """The root of a file that should hold a `tag`. `warnings` are those of the map that links to it."""
    if not is_file(path):
        raise Unreadable(f"There is no such {tag} file. Check the name and the folder.", path)
    if not os.access(path, os.R_OK):
        raise Unreadable("The file cannot be read: Permission denied. Check its permissions.", path)
    content = read_bytes(path, if_too_big="Use a smaller map, or compress its layers.")
    opening = content.lstrip(_BEFORE_TEXT)[:1]
    advice = f"Choose a {tag} that Tiled saved as XML or JSON."
    if opening not in _PARSERS:
        cause = f"This is not a Tiled {tag}." if opening else "The file is empty."
        raise Unreadable(f"{cause} {advice}", path)
    parsed = _parsed_before if tag == "tileset" and len(content) < _MOST_KEPT else _parsed
    root = Node(parsed(_PARSERS[opening], content, path), path, path.parent, None, warnings or Warnings())
    if root.tag != tag:
        raise Unreadable(f"This holds a {quoted(root.tag)}, not a Tiled {tag}. {advice}", path)
    if line := root.text(TRAILING):
        root.warn(f"what follows its end, from line {line}, is ignored.")
    return root


def is_built_in(link: str) -> bool:
    """Whether a link leads into Tiled's own program, as that to its automapping tiles does."""
    return link.startswith((":/", "qrc:"))


class Documents:
    """The files that one map refers to, each read once."""

    def __init__(self) -> None:
        self._spelt: dict[tuple[Path, str], Node | str] = {}
        self._real: dict[tuple[Path, str], Node | str] = {}

    def follow(self, link: Node, key: str, tag: str, loss: str) -> Node | None:
        """The root of the file that an attribute names. If there is none, a warning tells the `loss`."""
        path = link.path(key)
        if (path, tag) not in self._spelt:
            self._spelt[path, tag] = self._open(link, key, tag)
        found = self._spelt[path, tag]
        if isinstance(found, Node):
            return found
        link.warn(f"the {tag} file {quoted(link.text(key))} cannot be used, so {loss}. {found}")
        return None

    def _open(self, link: Node, key: str, tag: str) -> Node | str:
        """The file's root, or why it cannot be had."""
        path = link.path(key)
        if is_built_in(link.text(key)):
            return "It is built into Tiled, and holds no terrain."
        if not is_file(path):
            return f"It is missing. Copy it to {str(path)[:300]}, or mend the link in Tiled."
        real = path.resolve(), tag
        if real not in self._real:
            try:
                self._real[real] = open_document(path, tag, link.warnings)
            except Unreadable as error:
                self._real[real] = str(error)
        return self._real[real]
