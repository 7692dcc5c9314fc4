"""What a screen says and does while the battle unfolds, and when it is over."""

import pygame

from game.client.panels.top_bar import Prompt
from game.client.screens.board.map_pane import MapPane
from game.engine.view import AnyView
from game.engine.wording import capitalised, inflected, is_plural
from game.rulekit.condition_text import sides_text


def watching_prompt(pane: MapPane) -> Prompt | None:
    """Return the prompt for an animation or a result, if the map shows either."""
    if pane.animator.behind:
        return Prompt(
            None,
            "Once again" if pane.animator.repeating else "The battle unfolds",
            "Click the map to skip ahead.",
        )
    return result_prompt(pane.view)


def result_prompt(view: AnyView) -> Prompt | None:
    if result := view.state.result:
        reason = f"{capitalised(result.reason)}."
        setup = view.setup
        wins = inflected("[wins]", bool(result.winner and is_plural(setup.name_of(result.winner))))
        wins += f", with {sides_text(setup, result.allies)}" if result.allies else ""
        return Prompt(result.winner, wins if result.winner else "A draw", reason)
    return None


def skip_on_click(pane: MapPane, event: pygame.Event) -> bool:
    """Skip the animation if the event is a click on the map, and return whether it did."""
    is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
    skips = is_click and pane.animator.behind and not pane.app.area_under_pointer()
    if skips:
        pane.animator.skip()
    return skips
