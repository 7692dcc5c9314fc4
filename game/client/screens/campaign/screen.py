"""The campaign screen: the way so far, over pages for the story, the army and the roll of honour."""

from functools import partial
from typing import Any, Literal

from pygame import FRect

from game.client.dialogs.settings import settings_choice
from game.client.map.side_looks import side_mark
from game.client.screens.campaign import chain
from game.client.screens.campaign.army_page import ArmyPage
from game.client.screens.campaign.ending_page import EndingPage
from game.client.screens.campaign.honour_page import HonourPage
from game.client.screens.campaign.options import draw_options
from game.client.screens.campaign.past_battle import PastBattleDialog
from game.client.screens.campaign.scene import CampScene
from game.client.screens.campaign.story_page import StoryPage
from game.client.screens.replay.screen import ReplayScreen
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import CANCEL, Choice, Message, OptionsDialog
from game.client.ui.screen import Screen
from game.client.ui.widgets import banner, button, button_width, chosen_if
from game.engine.decisions import Refusal
from game.engine.setup import Setup
from game.engine.state import REFEREE
from game.engine.wording import joined
from game.hosting.campaign_seat import CampaignSeat, Choose, PickBattle, Ready, Rebuild, TakeBack
from game.hosting.messages import Recording
from game.plugin.ruleset import rules_of

Page = Literal["story", "army", "honour"]
_MARGIN, _WIDEST, _HEAD, _FOOT = 18, 1560, 66, 58
_SAVE_FORCE = "Save as a force…"


class CampaignScreen(Screen):
    below_height = 0  # left free under its foot

    def __init__(self, app: App, seat: CampaignSeat) -> None:
        self._app, self.seat = app, seat
        self._scene = CampScene(seat.view, seat.map_file)
        self._chain = chain.Chain(self._look_back)
        self._has_drawn = False
        self._begin_interlude()

    def _begin_interlude(self) -> None:
        self.page: Page = "story"
        self._has_seen_army = False
        self._story = StoryPage(lambda offer: self.seat.send(PickBattle(offer)))
        self.army = ArmyPage()
        self._honour, self._ending = HonourPage(), EndingPage()

    @property
    def scene(self) -> CampScene:
        """The seat's view as it is now."""
        if (view := self.seat.view) is not (before := self._scene.view):
            self._scene, self._has_drawn = CampScene(view, self.seat.map_file), False
            if len(view.past) != len(before.past):
                self._begin_interlude()
        return self._scene

    def update(self, seconds: float) -> bool:
        is_news = self.seat.view is not self._scene.view
        return self._story.thumbnails.make_one() or is_news or not self._has_drawn

    # What the player does

    def open_page(self, page: Page) -> None:
        self.page, self._has_drawn = page, False
        self._has_seen_army |= page == "army"

    def on_key(self, key: str) -> None:
        if key == "escape":
            self._show_menu()
        elif key == "f3":
            self._show_rules()
        elif key in ("up", "down") and self.page == "army":
            self.army.step(self.scene, 1 if key == "down" else -1)

    def _choose(self, key: str) -> None:
        self.seat.send(Choose(key))

    def _build(self) -> None:
        scene, send = self.scene, self.seat.send
        self._app.navigator.build_army(
            scene.setup, scene.view.side, scene.army, scene.cost_of, lambda army: send(Rebuild(army))
        )

    def undo(self) -> None:
        self.seat.send(TakeBack())

    def why_no_undo(self, scene: CampScene) -> str | None:
        return None if scene.view.can_undo else "There is nothing to undo."

    def _look_back(self, number: int) -> None:
        choices = [
            Choice("Play again from here…", partial(self._ask_to_branch, number)),
            Choice("Replay", partial(self._replay, number)),
        ]
        self._app.open_dialog(PastBattleDialog(self.scene.view.past[number], choices))

    def _replay(self, number: int) -> None:
        app, ask = self._app, partial(self.seat.ask_for_replay, number)

        def show(setup: Setup[Any, Any], recording: Recording[Any]) -> None:
            app.show(
                ReplayScreen(
                    app,
                    setup,
                    recording,
                    self,
                    lambda then, viewer: ask(lambda _, other: then(other), viewer),
                )
            )

        ask(show, REFEREE)

    def _ask_to_branch(self, number: int) -> None:
        if why := self.seat.why_no_branch:
            raise Refusal(why)
        text = (
            "A new campaign begins just before that battle, with the army as it then was and new dice. "
            "This one stays as it is, under Campaigns in the menu."
        )
        go = Choice("Play it again", partial(self.seat.branch, number), ("return",))
        self._app.open_dialog(
            Message(f"Go back to {self.scene.view.past[number].title}?", text, [CANCEL, go])
        )

    def menu_choices(self) -> list[Choice]:
        """Return what this kind of seat adds to the menu."""
        return []

    def _show_rules(self) -> None:
        from game.client.rulebook.reader import RulebookDialog  # slow to import

        self._app.open_dialog(RulebookDialog(self.scene.setup.rules.name))

    def _save_force(self) -> None:
        self._app.navigator.save_force(self.scene.setup, self.scene.army)

    def _show_menu(self) -> None:
        app = self._app
        options = [
            *self.menu_choices(),
            *([Choice(_SAVE_FORCE, self._save_force)] if self.scene.army.force else []),
            Choice("The rules", self._show_rules, ("f3",)),
            settings_choice(app),
            Choice("Main menu", partial(app.leave, app.navigator.show_menu)),
            Choice("Quit", partial(app.leave, app.quit)),
        ]
        app.open_dialog(OptionsDialog(self.scene.view.title, options))

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        scene, self._has_drawn = self.scene, True
        self._story.thumbnails.new_frame()
        canvas.box(canvas.rect, style.TABLE)
        width = min(canvas.rect.width - 2 * _MARGIN, _WIDEST)
        head = FRect((canvas.rect.width - width) / 2, 0, width, _HEAD)
        self._draw_head(canvas, head, scene)
        road = FRect(head.bottomleft, (width, chain.HEIGHT))
        self._chain.draw(canvas, road, scene.view)
        bottom = canvas.rect.height - self.below_height - _FOOT
        page = FRect(head.left, road.bottom + 12, width, bottom - road.bottom - 12)
        if self.page == "army":
            self.army.draw(canvas, page, scene, partial(self.draw_choices, canvas, scene))
        elif self.page == "honour":
            self._honour.draw(canvas, page, scene)
        elif scene.view.summary:
            self._ending.draw(canvas, page, scene, scene.view.summary)
        else:
            self._story.draw(canvas, page, scene)
        self._draw_foot(canvas, FRect(head.left, page.bottom + 10, width, 38), scene)
        if trouble := self.seat.trouble:
            banner(canvas, trouble, page.centerx, road.top + 8, style.BAD)

    def draw_choices(self, canvas: Canvas, scene: CampScene, column: FRect, top: float) -> float:
        """Draw the army page's last column, and return its bottom."""
        if scene.has_builder:
            place = FRect(column.left, top, column.width, 34)
            tip = "Buy new units, and change those that you have"
            button(
                canvas,
                place,
                "Recruit and equip…",
                self._build,
                "b",
                tip=tip,
                disabled_reason=scene.why_closed,
            )
            top = place.bottom + 12
        return draw_options(canvas, scene, self.army.unit(scene), column, top, self._choose)

    def draw_beside_title(self, canvas: Canvas, right: float, middle: float) -> float:
        """Draw any controls that this kind of seat adds, leftward from `right`. Return where they end."""
        return right

    def _draw_head(self, canvas: Canvas, head: FRect, scene: CampScene) -> None:
        view, middle = scene.view, head.centery
        menu = FRect(head.right - 76, middle - 17, 76, 34)
        button(canvas, menu, "Menu", self._show_menu, "f10")
        right = menu.left - 20
        if view.side in view.side_names and (scene.army.funds or view.options):
            right -= (
                canvas.text(
                    scene.support.funds_name, right, middle + 4, style.BODY.coloured(style.DIM), "right"
                )
                + 7
            )
            ink = style.TITLE.coloured(style.GOLD if scene.army.funds >= 0 else style.BAD)
            right -= canvas.text(f"{scene.army.funds:,}", right, middle - 1, ink, "right") + 24
        right = self.draw_beside_title(canvas, right, middle)
        canvas.picture(side_mark(scene.look, round(38 * canvas.scale)), (head.left + 21, middle))
        left = head.left + 54
        canvas.text(view.title, left, middle - 10, style.TITLE._replace(size=27), max_width=right - left)
        who = view.side_names.get(view.side, "Watching")
        left += (
            canvas.text(who, left, middle + 17, style.STRONG.coloured(scene.look.colours.text), max_width=240)
            + 10
        )
        canvas.text(
            rules_of(scene.setup).title, left, middle + 18, style.SMALL, max_width=max(right - left, 1)
        )

    def _draw_foot(self, canvas: Canvas, row: FRect, scene: CampScene) -> None:
        view, left = scene.view, row.left
        tabs: dict[Page, tuple[str, int]] = {
            "story": ("The end" if view.summary else "Story", 0),
            "army": ("Army", len(view.army_shown.units)),
            "honour": ("Roll of honour", len(view.camp.fallen)),
        }
        for key, (page, (name, count)) in enumerate(tabs.items(), 1):
            label = f"{name} · {count}" if count else name
            place = FRect(left, row.top, max(button_width(canvas, label) + 12, 100), row.height)
            look = chosen_if(page == self.page)
            button(canvas, place, label, partial(self.open_page, page), str(key), look=look, name=name)
            left = place.right + 6
        main = FRect(row.right - 170, row.top, 170, row.height)
        self.draw_way_on(canvas, main, scene)
        undo = FRect(main.left - 84, row.top, 76, row.height)
        if view.awaited:
            button(canvas, undo, "Undo", self.undo, "ctrl+z", disabled_reason=self.why_no_undo(scene))
        if view.summary and scene.army.force:
            place = FRect(main.left - 158, row.top, 150, row.height)
            button(canvas, place, _SAVE_FORCE, self._save_force, tip="To fight with it in other battles")
        _draw_dues(canvas, FRect(left + 10, row.top, undo.left - left - 24, row.height), scene)

    def draw_way_on(self, canvas: Canvas, place: FRect, scene: CampScene) -> None:
        view, app = scene.view, self._app
        if view.summary:
            button(canvas, place, "Main menu", partial(app.leave, app.navigator.show_menu), look="main")
        elif scene.is_under_way:
            button(canvas, place, "To battle", self.seat.go_to_battle, "return", look="main")
        elif not scene.is_deciding:
            button(canvas, place, "Waiting…", app.wake, disabled_reason=_waiting_text(scene))
        elif not self._has_seen_army and scene.has_choices:
            button(canvas, place, "See to the army", partial(self.open_page, "army"), "return", look="main")
        else:
            label = "To battle" if len(view.awaited) == 1 else "Ready"
            tip = "Choices cannot be undone once the battle begins"
            button(canvas, place, label, partial(self.seat.send, Ready()), "return", tip=tip, look="main")


def _waiting_text(scene: CampScene) -> str:
    return f"Waiting for {joined(scene.view.side_names[side] for side in scene.view.awaited)}."


def _draw_dues(canvas: Canvas, rect: FRect, scene: CampScene) -> None:
    """Draw what will be settled on setting out, or whom the side is waiting for."""
    if scene.is_deciding:
        text = " ".join(scene.view.on_setting_out)
    else:
        text = _waiting_text(scene) if scene.view.awaited else ""
    ink = style.TextStyle(14, style.GOLD)
    first, *rest = canvas.lines(text, rect.width, ink) or [""]
    canvas.text(first, rect.right, rect.centery - (9 if rest else 0), ink, "right")
    canvas.text(" ".join(rest), rect.right, rect.centery + 9, ink, "right", rect.width)
    canvas.tip_if_cut(rect, text, ink)
