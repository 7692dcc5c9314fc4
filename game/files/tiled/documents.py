"""Opening a map, tileset or template, in XML or JSON, whatever its file is called."""

import codecs
import os
import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element

from game.errors import BadInput
from game.files.text import is_utf16, read_bytes
from game.files.tiled.json_tree import parse_json
from game.files.tiled.node import Node, quoted
from game.files.tiled.xml_tree import parse_xml


def is_file(path: Path) -> bool:
    """Whether this is an ordinary file: a pipe or device could keep us waiting for ever."""
    return os.path.isfile(path)  # noqa: PTH113 (Path.is_file raises when a name is too long)


_MOST_KEPT = 2**21  # bytes


def _parsed(parse: Callable[[bytes, Path], Element], content: bytes, path: Path) -> Element:
    return parse(content, path)


# Maps share tilesets, and parsing one takes far longer than reading a map that uses it.
_parsed_before = lru_cache(maxsize=6)(_parsed)


def open_document(path: Path, tag: str) -> Node:
    """The root of a file that should hold a `tag`."""
    if not is_file(path):
        raise BadInput(f"There is no such {tag} file. Check the name and the folder.", path)
    content = _as_utf8(read_bytes(path, if_too_big="Use a smaller map, or compress its layers."))
    opening = re.match(rb"\s*([<{])", content)
    advice = f"Choose a {tag} that Tiled saved as XML or JSON."
    if opening is None:
        cause = f"This is not a Tiled {tag}." if content.strip() else "The file is empty."
        raise BadInput(f"{cause} {advice}", path)
    parse = parse_xml if opening[1] == b"<" else parse_json
    root = (_parsed_before if tag == "tileset" and len(content) < _MOST_KEPT else _parsed)(
        parse, content, path
    )
    if root.tag != tag:
        raise BadInput(f"This holds a {quoted(root.tag)}, not a Tiled {tag}. {advice}", path)
    return Node(root, path, path.parent)


def _as_utf8(content: bytes) -> bytes:
    if is_utf16(content):
        # An editor that saves as UTF-16 leaves the XML declaration as it was, so that cannot be trusted.
        return re.sub(r"\A<\?xml[^>]*>", "", content.decode("utf-16", "replace")).encode()
    return content.removeprefix(codecs.BOM_UTF8)


class Documents:
    """The files that one map refers to, each read once."""

    def __init__(self) -> None:
        self._spelt: dict[tuple[Path, str], Node] = {}
        self._real: dict[tuple[Path, str], Node] = {}

    def follow(self, link: Node, key: str, tag: str) -> Node:
        """The root of the file that an attribute names."""
        path = link.path(key)
        if (path, tag) not in self._spelt:
            if not is_file(path):
                raise link.fault(
                    f"the {tag} file {quoted(link.text(key))} is missing. "
                    f"Copy it to {str(path)[:300]}, or mend the link in Tiled."
                )
            real = path.resolve(), tag
            if real not in self._real:
                self._real[real] = open_document(path, tag)
            self._spelt[path, tag] = self._real[real]
        return self._spelt[path, tag]
