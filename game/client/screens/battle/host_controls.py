"""What a battle screen needs from whoever hosts its battle."""

from typing import Protocol

from game.client.ui.canvas import Action
from game.client.ui.dialogs import Choice


class HostControls(Protocol):
    """What can be done with a battle beyond playing it, which depends on where its host is."""

    is_new: bool  # it was not loaded from a save
    human_count: int
    saves_by_name: bool  # or else there is no Save button

    @property
    def way_on(self) -> Choice | None:
        """Where the report leads, if there is more to come."""

    @property
    def autosave_trouble(self) -> str | None: ...
    def save(self) -> None: ...
    def tell_of_branch(self) -> None: ...
    def restart(self) -> None: ...
    def menu_choices(self) -> list[Choice]: ...
    def report_choices(self) -> list[Choice]: ...
    def record_result(self) -> None: ...
    def ask_to_leave(self, name: str, then: Action) -> None: ...
