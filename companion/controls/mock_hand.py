"""A finger on the mock pins, and an eye on them, for scripts and tests."""

import threading
import time

from companion.errors import BadInputError
from companion.facts import Fact

from .board import Board
from .gestures import DOUBLE_SECONDS, HOLD_SECONDS

TAP_SECONDS = 0.06
PRESSES = {"tap": [TAP_SECONDS], "double": [TAP_SECONDS, TAP_SECONDS], "hold": [HOLD_SECONDS + 0.1]}


class UnknownButton(Fact):
    known: str


class UnknownGesture(Fact):
    known: str


class MockHand:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._buttons = {str(button): (device.pin, threading.Lock()) for button, device in board.buttons.items()}

    def perform(self, button: str, gesture: str) -> None:
        """Returns once the button is ready for a separate gesture."""
        if button not in self._buttons:
            raise BadInputError(UnknownButton(", ".join(self._buttons)), "unknown_button")
        if gesture not in PRESSES:
            raise BadInputError(UnknownGesture(", ".join(PRESSES)), "malformed")
        pin, one_finger = self._buttons[button]
        with one_finger:
            for seconds in PRESSES[gesture]:
                pin.drive_low()
                time.sleep(seconds)
                pin.drive_high()
                time.sleep(TAP_SECONDS)
            time.sleep(DOUBLE_SECONDS)
            for device in self._board.outputs.values():
                device.pin.clear_states()  # a mock pin otherwise remembers every blink

    def levels(self) -> dict[str, dict[str, int | bool]]:
        outputs = self._board.outputs.items()
        return {
            name: {"pin": int(led.pin.info.name.removeprefix("GPIO")), "on": bool(led.pin.state)}
            for name, led in outputs
        }
