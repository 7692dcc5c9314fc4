"""Campaigns: those to go on with and those to begin on the left, and the chosen one on the right."""

from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.ai.players import player_names
from game.board.grid import Grid
from game.campaign.endless import starting_army
from game.campaign.file import ReadCampaign
from game.campaign.save import SavedCampaign, read_campaign_save, recent_campaigns
from game.client.screens.menu import campaign_entries
from game.client.screens.menu.campaign_entries import CampaignEntry, OpenedCampaign
from game.client.screens.menu.rules_choice import GRID_NAMES, draw_rules_choice, rules_with_forces
from game.client.setup.player_choice import draw_player_choice, in_order_offered, lines_for
from game.client.setup.thumbnails import Thumbnails
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.dialogs import Message
from game.client.ui.form import choice_row, columns
from game.client.ui.pick_file import PickFile
from game.client.ui.screen import Screen
from game.client.ui.widgets import Scroll, button, prose
from game.engine.battle import new_seed
from game.engine.wording import counted
from game.files.base.file_kind import CAMPAIGN_SUFFIX
from game.files.base.house_rules import tables_for
from game.files.locate import bundled_campaigns
from game.generate.buying import points_of
from game.plugin.campaign_support import Army
from game.plugin.registry import DEFAULT_RULES, rule_set
from game.plugin.ruleset import RuleSet, rules_of

_LIST_WIDTH, _ROW, _PAD, _SIDE_ROW, _MOST_SIDES_SHOWN = 380, 54, 16, 40, 3
_PROSE = style.TextStyle(16)


class Campaigns(Screen):
    def __init__(self, app: App) -> None:
        self._app, self._thumbnails = app, Thumbnails()
        self._saved = [campaign_entries.saved_entry(*one) for one in recent_campaigns().items()]
        self._written = [campaign_entries.bundled_entry(path) for path in bundled_campaigns().values()]
        self._all_rules = rules_with_forces()
        self._rules, self._grid, self._seed = rule_set(DEFAULT_RULES), Grid.SQUARE, new_seed()
        self._army: Army | None = None  # for an endless campaign, if the player has built one
        self._endless = campaign_entries.endless_entry(self._rules, self._grid, self._seed)
        self._list = Scroll()
        self.choose(self._entries[0])

    @property
    def _entries(self) -> list[CampaignEntry]:
        return [*self._written, self._endless, *self._saved]

    def choose(self, entry: CampaignEntry) -> None:
        self.chosen, self._seeking, self._is_unfinished = entry, True, True
        self._story, self._sides = Scroll(), Scroll()

    def offer(self, read: ReadCampaign) -> None:
        """Choose a campaign that has just been read from the user's own file."""
        self._written.append(campaign_entries.own_entry(read))
        self.choose(self._written[-1])
        if read.warnings:
            self._app.open_dialog(Message("It opened, with warnings", "\n\n".join(read.warnings)))

    def _remake_endless(self, rules: RuleSet[Any, Any], grid: Grid, seed: int, army: Army | None) -> None:
        before, self._endless = self._endless, campaign_entries.endless_entry(rules, grid, seed, army)
        if rules is self._rules:
            self._endless.chosen_players = before.chosen_players
        self._rules, self._grid, self._seed, self._army = rules, grid, seed, army
        self.choose(self._endless)

    def _build_army(self) -> None:
        rules, rolled = self._rules, starting_army(self._rules, self._seed)
        points = points_of(rules, tables_for(rules), rolled)
        then = partial(self._remake_endless, rules, self._grid, self._seed)
        self._app.navigator.buy_army(rules, self._army or rolled, points, then)

    def _host_table(self, opened: OpenedCampaign) -> None:
        from game.client.screens.menu.host_table import HostTable  # slow to import
        from game.hosting.network.table_plan import TablePlan

        entry = self.chosen
        plan = TablePlan(
            read_campaign_save(entry.save)
            if entry.save
            else SavedCampaign(replace(opened.campaign, seed=new_seed()), None)
        )
        plan.seat_players(opened.campaign.players | entry.chosen_players)
        self._app.open_dialog(HostTable(self._app, plan))

    def _browse(self) -> None:
        app, title = self._app, "Open a campaign or its save"
        app.open_dialog(
            PickFile(app.open_dialog, title, Path.cwd(), (CAMPAIGN_SUFFIX, ".toml"), app.navigator.open_file)
        )

    def update(self, seconds: float) -> bool:
        return self._thumbnails.make_one() or self._is_unfinished

    def on_key(self, key: str) -> None:
        if key in ("up", "down"):
            entries = self._entries
            self.choose(entries[(entries.index(self.chosen) + (1 if key == "down" else -1)) % len(entries)])

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        self._is_unfinished = not all(one.reading.done() for one in (self.chosen, *self._written))
        self._thumbnails.new_frame()
        whole = canvas.rect
        canvas.box(whole, style.TABLE)
        canvas.box(FRect(0, 0, _LIST_WIDTH, whole.height), style.PANEL)
        canvas.text("Campaigns", 20, 36, style.TITLE._replace(size=34))
        canvas.text("Armies that live from one battle to the next", 22, 66, style.SMALL)
        rows = FRect(0, 84, _LIST_WIDTH, whole.height - 140)
        self._list.draw(canvas, rows, partial(self._draw_list, canvas, rows))
        back, browse = columns(FRect(20, whole.bottom - 46, _LIST_WIDTH - 40, 34), 0, 0)
        button(canvas, back, "Main menu", self._app.navigator.show_menu, "escape")
        button(
            canvas, browse, "Open a file…", self._browse, "ctrl+o", tip="A campaign of your own, or a save"
        )
        width = min(whole.width - _LIST_WIDTH - 56, 1100)
        self._draw_chosen(
            canvas, FRect((whole.width + _LIST_WIDTH - width) / 2, 20, width, whole.height - 36)
        )

    def _draw_list(self, canvas: Canvas, rect: FRect, top: float) -> float:
        groups = {"Begin a campaign": [*self._written, self._endless], "Your campaigns": self._saved}
        for heading in filter(groups.get, groups):
            canvas.text(heading, rect.left + 20, top + 16, style.LABEL.coloured(style.GOLD))
            top += 30
            for entry in groups[heading]:
                row, is_chosen = FRect(rect.left + 14, top, rect.width - 28, _ROW - 3), entry is self.chosen
                if is_chosen and self._seeking:
                    self._seeking = False
                    self._list.reveal(canvas, rect, row.top - 30, row.bottom)
                name = f"Saved: {entry.title}" if entry.save else entry.title
                hovered = canvas.add(HitArea(row.copy(), name, partial(self.choose, entry)))
                if hovered or is_chosen:
                    canvas.box(
                        row, style.RAISED if hovered else style.WELL, 8, style.GOLD if is_chosen else None
                    )
                room = row.width - 24
                canvas.text(
                    entry.title, row.left + 12, top + 16, style.STRONG._replace(size=17), max_width=room
                )
                canvas.text(entry.facts, row.left + 12, top + 37, style.SMALL, max_width=room)
                top += _ROW
        return top

    def _draw_chosen(self, canvas: Canvas, rect: FRect) -> None:
        entry, opened = self.chosen, self.chosen.opened
        if entry is self._endless:
            self._draw_endless_terms(canvas, FRect(rect.topleft, (rect.width, 32)))
            rect = FRect(rect.left, rect.top + 46, rect.width, rect.height - 46)
        if opened is None:
            words = entry.trouble or ("Making it…" if entry is self._endless else "Reading it…")
            canvas.paragraph(
                words, rect.left, rect.centery - 40, rect.width, _PROSE.coloured(style.DIM), "centre"
            )
            return
        plan = opened.campaign.plan
        draw_story = partial(prose, canvas, plan.story, rect.left, width=rect.width - 14, ink=_PROSE)
        text = FRect(rect.topleft, (rect.width, min(canvas.measure(partial(draw_story, 0)) + 1, 190)))
        text.bottom = self._draw_players(canvas, rect, opened) - 6
        self._story.draw(canvas, text, draw_story)
        army = opened.campaign.camp(plan.side).army.units
        facts = rules_of(opened.ground.setup).title + (
            f" · your army has {counted(len(army), 'unit')}" if army else ""
        )
        taken = canvas.text(facts, rect.right, text.top - 20, style.TextStyle(14, style.DIM), "right")
        canvas.text(
            plan.title,
            rect.left,
            text.top - 24,
            style.TITLE._replace(size=27),
            max_width=rect.width - taken - 16,
        )
        self._thumbnails.draw(
            canvas, opened.ground, FRect(rect.topleft, (rect.width, text.top - rect.top - 56))
        )

    def _draw_endless_terms(self, canvas: Canvas, row: FRect) -> None:
        rules, grid, build, another = columns(row, 0, 140, 130, 100, gap=12)
        remake = self._remake_endless
        draw_rules_choice(
            canvas, rules, self._all_rules, self._rules, lambda one: remake(one, self._grid, self._seed, None)
        )
        choice_row(
            canvas,
            grid,
            "Grid",
            GRID_NAMES,
            self._grid,
            lambda one: remake(self._rules, one, self._seed, self._army),
        )
        button(
            canvas,
            build,
            "Build my army…",
            self._build_army,
            "b",
            tip="For the points of the one that was rolled",
        )
        tip = "Another army, and other battles"
        button(
            canvas,
            another,
            "Roll again",
            lambda: remake(self._rules, self._grid, new_seed(), None),
            "n",
            tip=tip,
        )

    def _draw_players(self, canvas: Canvas, within: FRect, opened: OpenedCampaign) -> float:
        """Draw the panel at the foot of `within`, and return its top."""
        entry, campaign, navigator = self.chosen, opened.campaign, self._app.navigator
        computers = in_order_offered(player_names(rules_of(opened.ground.setup)))
        pitch, sides = _SIDE_ROW * lines_for(computers), campaign.plan.side_names
        panel = FRect(within.topleft, (within.width, pitch * min(len(sides), _MOST_SIDES_SHOWN) + 20))
        panel.bottom = within.bottom
        canvas.box(panel, style.PANEL, 10)
        rows, ways_on = columns(panel.inflate(-2 * _PAD, -20), 0, 150, gap=4)

        def draw_rows(top: float) -> float:
            players = campaign.players | entry.chosen_players
            for side in sides:
                row, setup = FRect(rows.left, top + 4, rows.width - 14, _SIDE_ROW - 8), opened.setups[side]
                choose = partial(entry.chosen_players.__setitem__, side)
                draw_player_choice(canvas, row, setup, side, computers, players[side], choose)
                top += pitch
            return top

        self._sides.draw(canvas, rows, draw_rows)
        label = "Start campaign" if entry.save is None else "Look back" if campaign.is_over else "Continue"
        go = FRect(ways_on.left, ways_on.centery - 36, ways_on.width, 40)
        button(canvas, go, label, lambda: navigator.play_campaign(entry.host()), "return", look="main")
        tip = "Run its battles at the referee's table, and edit the armies between them"
        referee, host = columns(FRect(go.left, go.bottom + 4, go.width, 28), 0, 62, gap=4)
        button(canvas, host, "Host…", partial(self._host_table, opened), "h", tip="Play it over a network")
        button(canvas, referee, "Referee it", lambda: navigator.referee_campaign(entry.host()), "r", tip=tip)
        return panel.top
