"""A rule page as blocks of text, and which block explains which modifier.

A comment such as `<!-- edge, flanking -->` in a paragraph, an item or a table's row names what it explains,
and `morale: rabble` does so for one sum only. A row also explains what its first cell names.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import chain, count, product
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from game.bundle import RULE_PAGES
from game.plugin.registry import BUNDLED, rule_set, rule_set_names

BOARD = "board"  # the page that every rule set shares


class StyledText(NamedTuple):
    text: str
    look: Literal["plain", "strong", "code"] = "plain"


Words = tuple[StyledText, ...]


@dataclass(eq=False)
class Block:
    kind: Literal["title", "heading", "paragraph", "item", "code", "head row", "row"]
    cells: list[Words] = field(default_factory=list)  # one, unless it is a row
    marker: str = ""  # an item's bullet or number
    table: list["Block"] = field(default_factory=list)  # all the rows of a row's table
    explains: list[str] = field(default_factory=list)

    @property
    def is_heading(self) -> bool:
        return self.kind in ("title", "heading")

    @property
    def texts(self) -> list[str]:
        return ["".join(run.text for run in cell).strip() for cell in self.cells]


class RuleLocation(NamedTuple):
    page: str
    block: Block


@cache
def page(name: str) -> list[Block]:
    """Return the blocks of the board's page or a rule set's; none if it has no page."""
    if name in (BOARD, *BUNDLED):
        path = RULE_PAGES / f"{name}.md"
    elif name not in rule_set_names() or not (path := rule_set(name).folder / "rules.md").is_file():
        return []
    return list(_blocks(MarkdownIt().enable("table").parse(path.read_text("utf-8-sig", "replace"))))


def find_rule(rules: str, rule_id: str) -> RuleLocation | None:
    """Return the heading with a GitHub anchor such as "fire-at-infantry", or "board#victory" on that page."""
    name, _, anchor = rule_id.rpartition("#")
    block = _anchors(name or rules).get(anchor)
    return RuleLocation(name or rules, block) if block else None


@cache
def _anchors(name: str) -> dict[str, Block]:
    anchors: dict[str, Block] = {}
    for block in (block for block in page(name) if block.is_heading):
        stem = re.sub(r"[^\w\- ]", "", block.texts[0].lower()).replace(" ", "-")
        candidates = chain([stem], (f"{stem}-{number}" for number in count(1)))
        anchors[next(anchor for anchor in candidates if anchor not in anchors)] = block
    return anchors


def _blocks(tokens: list[Token]) -> Iterator[Block]:
    block, marker, table = Block("paragraph"), "", list[Block]()
    for token in tokens:
        match token.type:
            case "heading_open":
                yield (block := Block("title" if token.tag == "h1" else "heading"))
            case "list_item_open":
                marker = f"{token.info}." if token.info else "•"
            case "paragraph_open":
                yield (block := Block("item" if marker else "paragraph", marker=marker))
                marker = ""
            case "table_open":
                table = []
            case "tr_open":
                table.append(block := Block("row" if table else "head row", table=table))
                yield block
            case "fence" | "code_block":
                yield Block("code", [(StyledText(token.content.rstrip(), "code"),)])
            case "inline":
                block.cells.append(tuple(_runs(token, block)))
                if block.kind == "row" and len(block.cells) == 1:
                    block.explains += block.texts[0].casefold().split(", ")


def _runs(inline: Token, block: Block) -> Iterator[StyledText]:
    strong = False
    for token in inline.children or ():
        if token.type in ("strong_open", "strong_close"):
            strong = token.type == "strong_open"
        elif token.type == "html_inline":
            block.explains += re.split(r",\s+", token.content.strip("<!-> \n").casefold())
        elif token.type == "code_inline":
            yield StyledText(token.content, "code")
        elif text := " " if token.type == "softbreak" else token.content:
            yield StyledText(text, "strong" if strong else "plain")


@lru_cache(maxsize=1024)
def explanation(rules: str, reason: str, of: str = "") -> RuleLocation | None:
    """Return the block that explains a modifier, or else its sum. The longest phrase found in it wins."""
    reason, of = reason.casefold(), of.casefold()
    for name, words in product((rules, BOARD), (reason, of)):
        found = [
            (len(phrase), place, RuleLocation(name, block))
            for place, block in enumerate(page(name))
            for phrase in filter(None, block.explains)
            if phrase == f"{of}: {reason}"
            or (phrase in words and re.search(rf"\b{re.escape(phrase)}\b", words))
        ]
        if found:
            return max(found, key=lambda one: one[:2])[2]
    return None
