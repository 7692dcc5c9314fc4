"""Learn: a guided battle and the lessons of each rule set, side by side."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.client.map.symbols import star
from game.client.screens.menu.wins import wins_in_words, wins_so_far
from game.client.setup.battle_options import BattleOptions
from game.client.setup.thumbnails import Thumbnails
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.form import columns
from game.client.ui.screen import Screen
from game.client.ui.widgets import Scroll, button
from game.files.scenario.reader import AnyScenario, read_scenario
from game.lessons.courses import Course, CourseLesson, courses, lesson_title
from game.plugin.ruleset import rules_of

_MARGIN, _HEAD, _PAD, _WIDEST = 20, 92, 14, 1500
_ABOUT = (
    "Each rule set has a guided battle of about five minutes against the computer, with tips as you play. "
    "A lesson shows one idea, step by step."
)
_TEACHES = style.TextStyle(14, style.blend(style.TEXT, style.DIM, 0.5))
_HEADING = style.LABEL.coloured(style.GOLD)


class _Card(NamedTuple):
    course: Course
    scenario: AnyScenario
    won: str | None  # as whom, and against what
    lessons: dict[str, CourseLesson]  # by title


class Learn(Screen):
    def __init__(self, app: App) -> None:
        self._app, self._thumbnails, self._scroll = app, Thumbnails(), Scroll()
        self._has_drawn = False
        wins, self._cards = wins_so_far(app), list[_Card]()
        for course in courses():
            scenario = read_scenario(course.path)
            lessons = {lesson_title(lesson.path): lesson for lesson in course.lessons}
            self._cards.append(_Card(course, scenario, wins_in_words(wins, scenario.setup), lessons))

    def update(self, seconds: float) -> bool:
        # Only drawing says which pictures are wanted, so the first frame needs another after it.
        return self._thumbnails.make_one() or not self._has_drawn

    def _play(self, card: _Card) -> None:
        self._app.navigator.play(BattleOptions(card.scenario).begin(), briefed=False)

    def draw(self, canvas: Canvas) -> None:
        self._has_drawn = True
        self._thumbnails.new_frame()
        canvas.box(canvas.rect, style.TABLE)
        width = min(canvas.rect.width - 2 * _MARGIN, _WIDEST)
        page = FRect((canvas.rect.width - width) / 2, _HEAD, width, canvas.rect.height - _HEAD - _MARGIN)
        taken = canvas.text("Learn", page.left, 36, style.TITLE._replace(size=34))
        won = sum(card.won is not None for card in self._cards)
        progress = f"{won} of {len(self._cards)} guided battles won"
        canvas.text(progress, page.left + taken + 18, 41, style.SECTION if won else _TEACHES)
        canvas.text(_ABOUT, page.left, 70, style.BODY.coloured(style.DIM), max_width=width)
        back = FRect(page.right - 110, 20, 110, 34)
        button(canvas, back, "Main menu", self._app.navigator.show_menu, "escape")
        self._scroll.draw(canvas, page.inflate(2 * _PAD, 0), partial(self._draw_cards, canvas, page))

    def _draw_cards(self, canvas: Canvas, page: FRect, top: float) -> float:
        places = columns(page.move_to(top=top), *[0] * len(self._cards), gap=10)
        cards = list(zip(places, self._cards, strict=True))
        bottom = max(canvas.measure(partial(self._draw_card, canvas, *one)) for one in cards)
        for place, card in cards:
            canvas.box(FRect(place.topleft, (place.width, max(bottom - top, page.height))), style.PANEL, 10)
            self._draw_card(canvas, place, card)
        return bottom

    def _draw_card(self, canvas: Canvas, place: FRect, card: _Card) -> float:
        left, width, top = place.left + _PAD, place.width - 2 * _PAD, place.top
        name, _, scale = rules_of(card.scenario.setup).title.partition(": ")
        canvas.text(name, left, top + 24, style.LARGE_HEADING)
        canvas.text(scale.capitalize(), left, top + 48, _TEACHES, max_width=width)
        picture = FRect(left, top + 66, width, width * 0.56)
        if canvas.shows(picture):
            self._thumbnails.draw(canvas, card.scenario, picture)
        top = self._draw_battle(canvas, FRect(left, picture.bottom + 10, width, 0), card)
        top = canvas.paragraph(
            "Lessons" if len(card.lessons) > 1 else "Lesson", left, top + 16, width, _HEADING
        )
        for title, lesson in card.lessons.items():
            top = self._draw_lesson(canvas, FRect(left, top + 4, width, 0), title, lesson)
        return top + _PAD

    def _draw_battle(self, canvas: Canvas, room: FRect, card: _Card) -> float:
        title = card.scenario.setup.title
        top = canvas.paragraph("Guided battle", room.left, room.top, room.width, _HEADING)
        canvas.text(title, room.left, top + 13, style.HEADING)
        if card.won:
            taken = canvas.text("Won", room.right, top + 14, style.SECTION, "right")
            canvas.polygon(star((room.right - taken - 13, top + 13), 9), style.GOLD)
            canvas.add(HitArea(FRect(room.left, top, room.width, 26), f"{title} won", tip=card.won))
        canvas.paragraph(card.course.teaches, room.left, top + 28, room.width, _TEACHES)
        tallest = max(canvas.height(one.course.teaches, room.width, _TEACHES) for one in self._cards)
        go = FRect(room.left, top + 36 + tallest, room.width, 34)
        is_next = card is next((one for one in self._cards if not one.won), None)
        button(
            canvas,
            go,
            "Play again" if card.won else "Start here" if card is self._cards[0] else "Play",
            partial(self._play, card),
            *(["return"] if is_next else []),
            look="main" if is_next else "plain",
            name=title,
        )
        return go.bottom

    def _draw_lesson(self, canvas: Canvas, room: FRect, title: str, lesson: CourseLesson) -> float:
        left, width, strong = room.left + 8, room.width - 16, style.STRONG._replace(size=14)
        height = canvas.height(title, width, strong) + canvas.height(lesson.teaches, width, style.SMALL)
        row = FRect(room.topleft, (room.width, height + 12))
        hovered = canvas.add(
            HitArea(row.copy(), title, partial(self._app.navigator.open_lesson, lesson.path))
        )
        canvas.box(row, style.RAISED if hovered else style.WELL, 6, style.RULE)
        top = canvas.paragraph(title, left, row.top + 6, width, strong)
        canvas.paragraph(lesson.teaches, left, top, width, style.SMALL)
        return row.bottom
