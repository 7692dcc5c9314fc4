"""Every command's arguments."""

import re
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any, NoReturn

from game.bundle import VERSION
from game.cli.streams import print_error, print_lines
from game.engine.wording import capitalised

_SCENARIO_OR_SAVE = "a scenario file, the name of a bundled one, or a save"
_OR_CAMPAIGN = "a scenario or campaign, the name of a bundled one, or a save of either"
_COMPUTERS = "easy, normal, hard, expert, random or a plug-in's player"
_MAP = "a Tiled map, or a scenario"
_BLANK = "by default, a blank board"
_RULES = "by default the scenario's, else the map's, else honor"
_PLAYERS = f"human, {_COMPUTERS}; by default the first side is human and the others normal"
_MISSIONS = "meeting, attack-and-defend, breakthrough, convoy, raid or free-for-all"
_DECIMAL = r"(?:\d{1,9}\.?|\d{0,9}\.\d{1,20})"
_PICTURE_GRIDS = "square", "hex", "odd-rows", "even-rows", "odd-columns", "even-columns"
_OTHER_ODDS = {
    "assault": "the odds of an assault, under squads",
    "spot": "the odds of spotting, under frames",
}


class _ArgumentParser(ArgumentParser):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.allow_abbrev = False  # a later flag must not break a script that shortens this one
        # argparse would take the cell -3,2 for a flag, and has no public way to say otherwise.
        self._negative_number_matcher = re.compile(r"^-\d")

    def print_help(self, file: object = None) -> None:
        print_lines(*self.format_help().splitlines())

    def error(self, message: str) -> NoReturn:
        for line in (*self.format_usage().splitlines(), f"{self.prog}: error: {message}"):
            print_error(line)
        self.exit(2)


def _cell(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"[\[(]?\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*[\])]?", text.strip())
    if match is None:
        raise ArgumentTypeError(f'"{text}" is not a cell. Write X,Y with no space, as in 3,4')
    return int(match[1]), int(match[2])


def _count(text: str) -> int:
    if not re.fullmatch(r"\d{1,9}", text) or int(text) < 1:
        raise ArgumentTypeError(f'"{text}" is not a whole number of 1 or more')
    return int(text)


def _sides(text: str) -> int:
    for number, word in enumerate(("two", "three", "four", "five", "six"), 2):
        if text.strip().lower() in (str(number), word):
            return number
    raise ArgumentTypeError(f'"{text}" is not a number of sides. A battle has from 2 to 6')


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,9})\s*[x×]\s*(\d{1,9})", text.strip().lower())
    if match is None:
        raise ArgumentTypeError(f'"{text}" is not a size. Write the cells across and down, as in 24x16')
    return int(match[1]), int(match[2])


def _pixels(text: str) -> float:
    if not re.fullmatch(_DECIMAL, text.strip()) or not float(text):
        raise ArgumentTypeError(f'"{text}" is not a number of pixels above 0. Write it as in 64 or 70.5')
    return float(text)


def _pixel(text: str) -> tuple[float, float]:
    match = re.fullmatch(rf"[\[(]?\s*(-?{_DECIMAL})\s*,\s*(-?{_DECIMAL})\s*[\])]?", text.strip())
    if match is None:
        raise ArgumentTypeError(f'"{text}" is not a point. Write X,Y in pixels with no space, as in 40,35.5')
    return float(match[1]), float(match[2])


def _seed(text: str) -> int:
    if not re.fullmatch(r"-?\d{1,18}", text):
        raise ArgumentTypeError(f'"{text}" is not a whole number of up to 18 digits')
    return int(text)


def _port(text: str) -> int:
    if not re.fullmatch(r"\d{1,5}", text) or int(text) > 65535:
        raise ArgumentTypeError(f'"{text}" is not a port. Give a number up to 65535, or 0 for any free one')
    return int(text)


def _host(text: str) -> str:
    if not text.strip():  # which would mean every address
        raise ArgumentTypeError("give an address, such as 127.0.0.1, or 0.0.0.0 for all of this machine's")
    return text.strip().strip("[]")


def parser() -> ArgumentParser:
    top = _ArgumentParser(
        prog="defilade", description="A tabletop wargame simulator. With no command, opens the menu."
    )
    top.add_argument("--version", action="version", version=f"Defilade {VERSION}")
    commands = top.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, does: str, prints: bool = True) -> ArgumentParser:
        new = commands.add_parser(name, help=does, description=f"{capitalised(does)}.")
        if prints:
            new.add_argument("--json", action="store_true", help="print one JSON object")
        return new

    def add_players_and_seed(to: ArgumentParser, choices: str) -> None:
        to.add_argument("--player", action="append", default=[], metavar="SIDE=WHO", help=choices)
        to.add_argument("--seed", type=_seed, metavar="N", help="the same seed gives the same dice")

    play = command("play", "play a scenario, or go on with a save", prints=False)
    play.add_argument("file", metavar="SCENARIO|CAMPAIGN|SAVE", help=_OR_CAMPAIGN)
    add_players_and_seed(play, _PLAYERS)

    referee = command("referee", "open the referee's table", prints=False)
    referee.add_argument("file", metavar="PICTURE|MAP|SCENARIO|CAMPAIGN|SAVE|LESSON", nargs="?", help=_BLANK)
    add_players_and_seed(referee, "for a campaign: who plays a side")

    serve = command("serve", "host tables for play over a network, with no window")
    serve.add_argument("files", metavar="FILE", nargs="*", help=f"{_OR_CAMPAIGN}; with none, resume")
    add_players_and_seed(serve, f"{_COMPUTERS}; sides are human unless named")
    serve.add_argument(
        "--host", type=_host, metavar="ADDRESS", help="127.0.0.1 by default; 0.0.0.0 lets others in"
    )
    serve.add_argument("--port", type=_port, metavar="N", help="8642 by default; 0 picks a free one")
    serve.add_argument("--save-dir", type=Path, metavar="DIR", help="where the tables are kept")
    serve.add_argument("--cert", type=Path, metavar="PEM", help="a certificate, for TLS")
    serve.add_argument("--key", type=Path, metavar="PEM", help="its private key")

    join = command("join", "take a seat at a table on a network")
    join.add_argument("link", metavar="LINK")
    join.add_argument("--bot", metavar="WHO", help=f"let the computer play it, with no window: {_COMPUTERS}")

    replay = command("replay", "step through a saved battle, or print its log")
    replay.add_argument("file", metavar="SAVE")
    replay.add_argument("--text", action="store_true", help="print the log, and open no window")

    command("list", "list the bundled scenarios and campaigns")

    command("check", "validate a map, scenario, campaign, lesson, force, army or save").add_argument(
        "file", metavar="FILE"
    )

    terrain = command("terrain", "show each cell's stack and its effects")
    terrain.add_argument("file", metavar="MAP", help=_MAP)
    terrain.add_argument("cell", metavar="X,Y", type=_cell, nargs="?", help="only this cell")
    terrain.add_argument("--rules", metavar="R", help=_RULES)

    sight = command("sight", "explain one sight line, or show all that a cell sees")
    sight.add_argument("file", metavar="MAP", help=_MAP)
    sight.add_argument("start", metavar="X,Y", type=_cell, help="the viewer")
    sight.add_argument("end", metavar="X,Y", type=_cell, nargs="?", help="the target")
    sight.add_argument("--rules", metavar="R", help=_RULES)

    reach = command("reach", "show where a unit can end its longest ordinary move")
    reach.add_argument("file", metavar="SCENARIO|SAVE", help=_SCENARIO_OR_SAVE)
    reach.add_argument("unit", metavar="UNIT")

    odds = command("odds", "give the exact odds of one attack, at the start or as a save stands")
    odds.add_argument("file", metavar="SCENARIO|SAVE", help=_SCENARIO_OR_SAVE)
    odds.add_argument("unit", metavar="UNIT")
    odds.add_argument("target", metavar="TARGET")
    odds.add_argument(
        "--with", dest="supporters", action="append", default=[], metavar="UNIT", help="a supporter"
    )
    kinds = odds.add_mutually_exclusive_group()
    for flag, does in _OTHER_ODDS.items():
        kinds.add_argument(f"--{flag}", dest="kind", action="store_const", const=flag, help=does)

    roster = command("roster", "print a mercenary force's cards and organisation chart")
    roster.add_argument("file", metavar="FORCE", help="a force file, or the name of a bundled one")

    simulate = command("simulate", "let the computer play a scenario, or the rest of a save, many times")
    simulate.add_argument("file", metavar="SCENARIO|CAMPAIGN|SAVE", help=_OR_CAMPAIGN)
    simulate.add_argument(
        "-n", dest="games", type=_count, default=100, metavar="GAMES", help="100 by default"
    )
    add_players_and_seed(simulate, f"{_COMPUTERS}; normal by default")
    simulate.add_argument("--jobs", type=_count, metavar="N", help="processes; by default one for each core")
    simulate.add_argument("--save-dir", type=Path, metavar="DIR", help="save each battle here")
    simulate.add_argument("--plot", type=Path, metavar="PNG", help="chart the results, and where units fall")

    generate = command("generate", "write a random battle as a Tiled map and a scenario")
    generate.add_argument("--rules", required=True, metavar="R", help="the rule set")
    generate.add_argument(
        "--grid", type=str.lower, choices=("square", "hex"), default="square", help="square by default"
    )
    generate.add_argument("--size", type=_size, metavar="WxH", help="by default, what suits the rules")
    generate.add_argument("--mission", metavar="M", help=_MISSIONS)
    generate.add_argument(
        "--sides", type=_sides, metavar="N", help="2 to 6; by default 2, or 3 in a free-for-all"
    )
    generate.add_argument("--force-size", metavar="N", help="units on a side, or small, usual, large or huge")
    generate.add_argument(
        "--points", type=_count, metavar="N", help="buy each side its own force of N points"
    )
    generate.add_argument(
        "--theme", metavar="T", help="temperate, desert, winter or ash; by default, one that suits"
    )
    generate.add_argument("--seed", type=_seed, metavar="N", help="the same seed gives the same battle")
    generate.add_argument("-o", dest="output", type=Path, required=True, metavar="DIR")
    generate.add_argument("--force", action="store_true", help="replace files that are there already")

    starter = command("starter", "make a folder with a tileset, a map to edit in Tiled, and a scenario")
    starter.add_argument("folder", metavar="DIR", type=Path)
    starter.add_argument("--rules", metavar="R", help="honor by default")
    starter.add_argument("--theme", metavar="T", default="temperate", help="temperate, desert, winter or ash")
    starter.add_argument(
        "--grid", type=str.lower, choices=("square", "hex"), default="square", help="square by default"
    )

    picture = command("import", "make a Tiled map and a scenario from a picture")
    picture.add_argument("picture", metavar="PICTURE", type=Path, help="a PNG, JPEG or WebP")
    grids = f"{', '.join(_PICTURE_GRIDS)}. hex is odd-rows: points up, with rows 1, 3, 5... shifted right"
    picture.add_argument(
        "--grid", type=str.lower, choices=_PICTURE_GRIDS, required=True, metavar="square|hex", help=grids
    )
    picture.add_argument(
        "--cell", type=_pixels, required=True, metavar="PIXELS", help="from one cell's centre to the next"
    )
    origin = "the centre of cell 0,0; by default that cell touches the top left corner"
    picture.add_argument("--origin", type=_pixel, metavar="X,Y", help=origin)
    picture.add_argument("--rules", metavar="R", help="honor by default")
    picture.add_argument("-o", dest="output", type=Path, required=True, metavar="DIR")

    render = command("render", "draw the board as a PNG, or a kit to print as a PDF", prints=False)
    render.add_argument("file", metavar="MAP|SCENARIO|SAVE")
    render.add_argument("-o", dest="output", type=Path, required=True, metavar="FILE")
    render.add_argument("--bare", action="store_true", help="only the map's own art, at Tiled's size")
    render.add_argument("--side", metavar="SIDE", help="show only what this side knows")
    render.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="for a PDF; a4 by default")
    return top
