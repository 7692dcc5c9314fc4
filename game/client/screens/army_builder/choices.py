"""The selected unit's choices, each a row of buttons that show what they would add to the cost."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.client.screens.army_builder.draft import ArmyDraft, Offer
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas, HitArea
from game.engine.wording import capitalised, signed
from game.plugin.army_builder import UnitChoice, Value
from game.plugin.campaign_support import Veteran

_LABELS, _HEIGHT, _GAP, _NARROWEST, _ROOM_FOR_WORDS = 128, 36, 3, 38, 150
_VALUE, _EXTRA = style.TextStyle(14, style.TEXT, style.BOLD), style.TextStyle(12, style.DIM)


def draw_choices(canvas: Canvas, column: FRect, top: float, draft: ArmyDraft, unit: Veteran) -> float:
    """Draw downward from `top`, and return where it ended."""
    for choice, offers in draft.offers(unit):
        label = FRect(column.left, top, _LABELS - 8, _HEIGHT)
        canvas.text(choice.label, label.left, label.centery, max_width=label.width)
        canvas.add(HitArea(label, tip=choice.about))
        is_fixed = all(offer.why_not or offer.is_chosen for offer in offers)
        shown = [offer for offer in offers if offer.is_chosen or not is_fixed]
        places = _flowed(canvas, FRect(column.left + _LABELS, top, column.width - _LABELS, _HEIGHT), shown)
        for place, offer in zip(places, shown, strict=True):
            _draw_offer(canvas, place, choice, offer, partial(draft.choose, unit, choice, offer.value))
        last, words = places[-1], choice.why_not if is_fixed else choice.about
        room = column.right - last.right - 12
        if room >= _ROOM_FOR_WORDS and (height := canvas.height(words, room, style.SMALL)) <= _HEIGHT + 4:
            canvas.paragraph(words, last.right + 12, last.centery - height / 2, room, style.SMALL)
        top = last.bottom + 9
    return top


def _in_words(value: Value) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return capitalised(str(value))


def _flowed(canvas: Canvas, row: FRect, offers: Sequence[Offer]) -> list[FRect]:
    """Return a place for each button, going on to further rows when one is full."""
    places, left, top = [], row.left, row.top
    for offer in offers:
        width = min(max(canvas.width(_in_words(offer.value), _VALUE) + 16, _NARROWEST), row.width)
        if left + width > row.right:
            left, top = row.left, top + row.height + _GAP
        places.append(FRect(left, top, width, row.height))
        left += width + _GAP
    return places


def _draw_offer(canvas: Canvas, place: FRect, choice: UnitChoice, offer: Offer, choose: Action) -> None:
    words = _in_words(offer.value)
    area = HitArea(place.copy(), f"{choice.label}={words}", choose, (), offer.why_not or "", offer.why_not)
    fill: style.Colour = style.RAISED
    hovered, ink = canvas.add(area), style.TEXT
    if offer.is_chosen:
        fill, ink = style.PAPER, style.INK
    elif offer.why_not:
        fill, ink = style.blend(style.TABLE, style.RAISED, 0.3), style.FAINT
    canvas.box(place, style.blend(fill, style.WHITE, 0.14) if hovered and not offer.why_not else fill, 6)
    middle = place.top + 12 if offer.extra else place.centery
    canvas.text(words, place.centerx, middle, _VALUE.coloured(ink), "centre", place.width - 6)
    if offer.extra:
        extra_ink = _EXTRA.coloured(style.GOLD if offer.extra > 0 else style.GOOD)
        canvas.text(signed(offer.extra), place.centerx, place.bottom - 10, extra_ink, "centre")
