"""When to focus a motorised lens, and keeping its position from one night to the next."""

from collections.abc import Callable

from companion.table.table import Table
from companion.vision.advice import is_blurred
from companion.vision.pictures import Picture

from .frames import Lens

SETTING = "lens_dioptres"
SECONDS_BETWEEN_CHECKS = 1.5


class Focusing:
    """It focuses at most once in each set-up, and never on a bare table, where a sweep is slow and fails."""

    def __init__(self, table: Table, shows_cards: Callable[[Picture], bool]) -> None:
        self._table, self._shows_cards = table, shows_cards
        self._next_check = 0.0

    def restore(self, lens: Lens) -> None:
        if lens.has_lens and isinstance(stored := self._table.setting(SETTING), int | float):
            lens.move_lens(stored)

    def see(self, lens: Lens, set_up_picture: Picture | None, now: float) -> None:
        if set_up_picture is None:
            self._next_check = 0
        elif lens.has_lens and now >= self._next_check:
            self._next_check = now + SECONDS_BETWEEN_CHECKS
            if is_blurred(set_up_picture) or self._shows_cards(set_up_picture):
                self._next_check = float("inf")
                if (dioptres := lens.focus()) is not None:
                    self._table.store_setting(SETTING, dioptres)
