"""The story and the news, beside the ground and the mission of the battle that comes next."""

from collections.abc import Callable
from functools import partial
from itertools import starmap
from typing import Any

from pygame import FRect

from game.campaign.state import is_aid
from game.campaign.view import NextBattle
from game.client.panels.mission import draw_mission_term
from game.client.screens.campaign import paper
from game.client.screens.campaign.chain import VERDICTS, result_text
from game.client.screens.campaign.scene import CampScene
from game.client.setup.thumbnails import Thumbnails, size_in_words
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.form import columns
from game.client.ui.widgets import Scroll, button, chosen_if
from game.engine.position import Position
from game.engine.setup import Scenario
from game.engine.wording import counted
from game.rulekit.mission import mission_of

_PAD = 16


def draw_last_battle(canvas: Canvas, column: FRect, top: float, scene: CampScene) -> float:
    """Draw on paper what came of the last battle."""
    last = scene.view.past[-1]
    whose = (
        "" if scene.view.side == scene.view.own_side else f"{scene.view.side_names[scene.view.own_side]}: "
    )
    kicker = f"Battle {len(scene.view.past)} · {whose}{result_text(last)}"
    top = paper.draw_heading(canvas, column, top, kicker, last.title)
    top = paper.draw_prose(canvas, column, top, last.after or paper.sentence(last.reason))
    return paper.draw_items(canvas, column, top, scene.view.camp.news)


class StoryPage:
    def __init__(self, pick: Callable[[str], object]) -> None:
        self._pick, self.thumbnails = pick, Thumbnails()
        self._story, self._mission = Scroll(), Scroll()
        self._grounds: dict[str, Scenario[Any, Any]] = {}  # by offer; kept, as their pictures are

    def draw(self, canvas: Canvas, rect: FRect, scene: CampScene) -> None:
        offer = scene.offer
        assert offer is not None
        if offer.id not in self._grounds:
            self._grounds[offer.id] = scene.ground(offer)
        sheet, panel = columns(rect, rect.width * 0.47, 0, gap=14)
        paper.draw_sheet(canvas, sheet, self._story, partial(self._draw_story, canvas, scene, offer))
        canvas.box(panel, style.PANEL, 10)
        self._draw_next(canvas, panel.inflate(-2 * _PAD, -2 * _PAD + 8), scene, offer)

    def _draw_story(self, canvas: Canvas, scene: CampScene, offer: NextBattle, column: FRect) -> float:
        view, top = scene.view, column.top
        if view.past:
            top = paper.draw_rule(canvas, column, draw_last_battle(canvas, column, top, scene))
        elif view.story:
            top = paper.draw_rule(canvas, column, paper.draw_prose(canvas, column, top, view.story))
        top = paper.draw_heading(canvas, column, top, f"Battle {len(view.past) + 1}", offer.setup.title)
        top = paper.draw_prose(canvas, column, top, offer.story)
        return paper.draw_prose(
            canvas, column, top, offer.setup.briefing, paper.ASIDE if offer.story else paper.PROSE
        )

    def _draw_next(self, canvas: Canvas, room: FRect, scene: CampScene, offer: NextBattle) -> None:
        ground = self._grounds[offer.id]
        setup, top = ground.setup, room.top
        if len(scene.view.offers) > 1:
            top = self._draw_offers(canvas, room, scene)
        else:
            top = canvas.paragraph(setup.title, room.left, top, room.width, style.HEADING) + 2
        facts = [
            size_in_words(setup.board),
            counted(setup.rounds, "round"),
            "fog of war" if setup.fog else None,
        ]
        canvas.text(" · ".join(filter(None, facts)), room.left, top + 9, style.SMALL)
        top += 18
        if scene.view.side == scene.view.own_side:
            gold = style.SMALL.coloured(style.GOLD)
            top = canvas.paragraph(_reward_text(scene, offer), room.left, top, room.width, gold)
        draw_terms = partial(self._draw_mission, canvas, room, ground, scene.view.side)
        terms = FRect(
            room.left, 0, room.width + 12, min(canvas.measure(partial(draw_terms, 0)), room.height * 0.36)
        )
        terms.bottom = room.bottom
        self.thumbnails.draw(canvas, ground, FRect(room.left, top + 6, room.width, terms.top - top - 16))
        self._mission.draw(canvas, terms, draw_terms)

    def _draw_offers(self, canvas: Canvas, room: FRect, scene: CampScene) -> float:
        view = scene.view
        chooser = f"{view.side_names[view.own_side]} will choose the next battle."
        why_not = None if scene.may_pick else scene.why_closed if view.side == view.own_side else chooser
        words = "Choose your next battle" if scene.may_pick else "The battles on offer"
        top = canvas.paragraph(words, room.left, room.top, room.width, style.SECTION) + 4
        for first in range(0, len(view.offers), 3):
            row = view.offers[first : first + 3]
            for place, one in zip(
                columns(FRect(room.left, top, room.width, 32), *[0] * len(row)), row, strict=True
            ):
                is_chosen, pick = one.id == view.chosen, partial(self._pick, one.id)
                reason = None if is_chosen else why_not
                title = one.setup.title
                button(
                    canvas, place, title, pick, tip=title, disabled_reason=reason, look=chosen_if(is_chosen)
                )
            top += 38
        return top

    def _draw_mission(
        self, canvas: Canvas, room: FRect, ground: Scenario[Any, Any], side: str, top: float
    ) -> float:
        position = Position(ground.setup, ground.start)
        lines = mission_of(position, side)
        own, usual = (
            [line for line in lines if (line.kind == "end") == is_usual] for is_usual in (False, True)
        )
        for line in own if any(line.kind == "win" for line in own) else own + usual[:2]:
            row = FRect(room.left, top, room.width, 0)
            top = draw_mission_term(canvas, row, line._replace(progress=None), side in ground.setup.side_ids)
        return top


def _reward_text(scene: CampScene, offer: NextBattle) -> str:
    """Return a battle's reward in words, as in: Reward: 20 supply if won or drawn."""
    rewards, aid = dict[int, list[str]](), dict[int, list[str]]()
    for verdict, (word, _) in VERDICTS.items():
        if funds := offer.reward.get(verdict):
            endings = aid if is_aid(offer.reward, verdict, funds) else rewards
            endings.setdefault(funds, []).append(word.lower())

    def terms(funds: int, words: list[str]) -> str:
        return scene.money(funds) + ("" if len(words) == len(VERDICTS) else f" if {' or '.join(words)}")

    kinds = {"Reward": rewards, "Aid, to help you recover": aid}
    return " ".join(f"{kind}: {', '.join(starmap(terms, by.items()))}." for kind, by in kinds.items() if by)
