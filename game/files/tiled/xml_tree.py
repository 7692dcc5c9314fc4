"""Parsing Tiled's XML into a tree that knows its line numbers, within the limits."""

import json
import re
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.errors import BadInput
from game.files.base.disk import MOST_BYTES
from game.files.tiled import limits
from game.files.tiled.layers import MapLayer
from game.files.tiled.node import LINE, RESAVE, TRAILING, Node
from game.files.tiled.problems import Unreadable
from game.files.tiled.tile_arrays import read_tile_arrays

_CELL_HOLDERS = ("data", "chunk")
_MANY_CHUNKS = 32 * 32  # as many of Tiled's as the largest map needs


def parse_xml(content: bytes, file: Path) -> Element:
    # Counting is far quicker than parsing, so the plainest excesses are refused first.
    marks = content.replace(b"\0", b"")  # UTF-16 pads them
    if marks.count(b"<layer ") > limits.MOST_LAYERS and b"<!--" not in marks:
        raise BadInput(limits.TOO_MANY_LAYERS, file)
    tiles = marks.count(b"<tile")
    others = marks.count(b"<") - marks.count(b"</") - tiles
    most = limits.MOST_ELEMENTS
    if others > most or (tiles > most and tiles > most * (marks.count(b"<data") + 1)):
        raise BadInput(limits.TOO_MANY_ELEMENTS, file)
    try:
        return _parse(content, file)
    except expat.ExpatError as error:
        advice = "Mend that line, save the file as UTF-8 if it is not, or restore a backup."
        cause = f"The XML is damaged ({expat.ErrorString(error.code)}). {advice}"
        raise Unreadable(cause, file, error.lineno) from None
    except (LookupError, ValueError):
        raise Unreadable("The text encoding is not supported. Save the file as UTF-8.", file, 1) from None


def _parse(content: bytes, file: Path) -> Element:
    parser = _XmlParser(file)
    try:
        return parser.parse(_declaration_first(content))
    except expat.ExpatError:
        if parser.has_begun:
            raise
    # An editor that saves as UTF-16 leaves the declaration as it was, and the parser believes it.
    text = content.decode(json.detect_encoding(content))
    return _XmlParser(file).parse(re.sub(r"\A(\s*)<\?xml[^>]*>", r"\1", text).encode())


def _declaration_first(content: bytes) -> bytes:
    """Return the XML with blank lines moved after its declaration, as it must be, keeping line numbers."""
    match = re.match(rb"(?:\xef\xbb\xbf)?(\s+)(<\?xml[^>]*>)", content)
    return match[2] + match[1] + content[match.end() :] if match else content


class _XmlParser:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._builder = TreeBuilder()
        self._open: list[str] = []
        self._elements = 0
        self._measured = False
        self._cells: list[str] = []
        self._expat = expat.ParserCreate()
        self._expat.buffer_text = True
        self._expat.StartDoctypeDeclHandler = self._doctype
        self._expat.StartElementHandler = self._start
        self._expat.EndElementHandler = self._end
        self._expat.CharacterDataHandler = self._builder.data

    @property
    def has_begun(self) -> bool:
        """Whether it has reached the root element."""
        return self._elements > 0

    def parse(self, content: bytes) -> Element:
        try:
            self._expat.Parse(content, True)
        except expat.ExpatError as error:
            if self._open or not self.has_begun:
                raise
            self._builder.close().set(TRAILING, str(error.lineno))  # Tiled stops reading at the root's end
        finally:
            del self._expat  # its handlers refer back to us, which would keep its buffer alive
        return self._builder.close()

    def _refusal(self, cause: str) -> BadInput:
        return BadInput(cause, self._file, self._expat.CurrentLineNumber)

    def _doctype(self, name: str, system: str | None, public: str | None, has_declarations: bool) -> None:
        if has_declarations:
            cause = "The DOCTYPE declares XML entities or defaults, which could unpack past the limit"
            raise self._refusal(f"{cause} of {MOST_BYTES >> 20} MB. Tiled writes none. {RESAVE}")

    def _is_cell(self, tag: str) -> bool:
        return tag == "tile" and bool(self._open) and self._open[-1] in _CELL_HOLDERS

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._is_cell(tag):
            # An element for each cell would take a hundred times the memory of CSV.
            self._cells.append(attributes.get("gid", "0"))
            if len(self._cells) > limits.MOST_ELEMENTS:
                raise self._refusal(f"A layer holds more tiles than the largest map has cells. {RESAVE}")
            return
        self._elements += 1
        if self._elements > limits.MOST_ELEMENTS:
            raise self._refusal(limits.TOO_MANY_ELEMENTS)
        if len(self._open) >= limits.DEEPEST:
            raise self._refusal(limits.TOO_DEEP)
        attributes[LINE] = str(self._expat.CurrentLineNumber)
        element = self._builder.start(tag, attributes)
        if tag == "map" and not (node := Node(element, self._file, self._file.parent)).flag("infinite"):
            limits.check_size(node, node.whole("width", 1), node.whole("height", 1))
        self._open.append(tag)

    def _end(self, tag: str) -> None:
        if self._is_cell(tag):
            return
        self._open.pop()
        element = self._builder.end(tag)
        if self._cells:
            element.text = ",".join(self._cells)
            self._cells.clear()
        if tag == "layer" and not self._measured and len(element.findall("data/chunk")) > _MANY_CHUNKS:
            # If this one layer is too wide, the others need not be parsed.
            self._measured, node = True, Node(element, self._file, self._file.parent)
            read_tile_arrays(node, [MapLayer(node)])
