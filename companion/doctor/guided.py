"""A test of the wiring, with a person watching each LED and pressing each button."""

import queue
from collections.abc import Callable, Iterator
from contextlib import closing
from typing import Any

from companion.controls.board import Board
from companion.facts import Verbatim
from companion.games.game import Button
from companion.settings.model import PinPlan, part_name

from .checks import Check

SECONDS_TO_PRESS = 10.0


def check_wiring(
    factory: Any, plan: PinPlan, ask: Callable[[str], bool], tell: Callable[[str], None]
) -> Iterator[Check]:
    presses: queue.SimpleQueue[Button] = queue.SimpleQueue()
    with closing(Board(factory, lambda button, down: presses.put(button) if down else None, plan)) as board:
        for output, pin in plan.outputs.items():
            board.light(frozenset([output]))
            name = part_name(output)
            works = ask(f"Is the {name} on, and nothing else?")
            fix = f"Check that GPIO {pin} goes to the {name}, that it is the right way round, and its ground."
            yield _finding(name, None if works else "It did not come on.", fix)
        board.light(frozenset())
        for button, pin in plan.buttons.items():
            while not presses.empty():
                presses.get()
            name = part_name(button)
            tell(f"Press the {name} within {SECONDS_TO_PRESS:.0f} seconds.")
            try:
                pressed = presses.get(timeout=SECONDS_TO_PRESS)
            except queue.Empty:
                fix = f"Check that it joins GPIO {pin} to ground. If there is none, write false for it under [pins]."
                yield _finding(name, "No press came.", fix)
                continue
            fix = f"It is wired as the {part_name(pressed)}. Move its lead from GPIO {plan.buttons[pressed]} to {pin}."
            yield _finding(name, None if pressed == button else "Wrong pin.", fix)


def _finding(name: str, fault: str | None, fix: str) -> Check:
    return Check(name=name, ok=not fault, found=Verbatim(fault or "It works."), fix=Verbatim(fix) if fault else None)
