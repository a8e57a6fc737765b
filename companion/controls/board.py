"""The pins.

Wiring: each button goes from its pin to ground, and each LED from its pin through 470 Ω to ground. The buzzer
is an active one, switched by a transistor.
"""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import gpiozero
from gpiozero.pins.mock import MockFactory

from companion.errors import DeviceError
from companion.games.game import Button
from companion.settings.model import PinPlan

BOUNCE_SECONDS = 0.02


def open_pins(plan: PinPlan, scratch: Path) -> Any:
    if plan.gpio == "none":
        raise DeviceError("No buttons or LEDs.", "pins")
    return mock_pins() if plan.gpio == "mock" else _real_pins(plan.chip, scratch)


def _real_pins(chip: int | None, scratch: Path) -> Any:
    """Only lgpio works on a Pi 5, and left to itself gpiozero would merely warn and try others."""
    os.environ.setdefault("LG_WD", str(scratch))  # importing lgpio writes a file there
    try:
        from gpiozero.pins.lgpio import LGPIOFactory
    except ImportError as error:
        raise DeviceError("No buttons or LEDs: lgpio is missing. On a Pi, install python3-lgpio.", "pins") from error
    try:
        return LGPIOFactory(chip)
    except Exception as error:  # lgpio and gpiozero share no narrower error
        hint = "Check that the user is in the gpio group, or set chip under [pins]."
        raise DeviceError(f"No buttons or LEDs: the pins cannot be opened ({error}). {hint}", "pins") from error


def mock_pins() -> Any:
    return MockFactory()


class Board:
    def __init__(self, factory: Any, on_edge: Callable[[Button, bool], None], plan: PinPlan) -> None:
        """`on_edge` is told a button and whether it went down. It must only enqueue, and never raise."""
        self.factory = factory
        try:
            self.buttons = {
                button: gpiozero.Button(pin, bounce_time=BOUNCE_SECONDS, pin_factory=factory)
                for button, pin in plan.buttons.items()
            }
            self.outputs = {name: gpiozero.LED(pin, pin_factory=factory) for name, pin in plan.outputs.items()}
        except Exception as error:  # as above
            factory.close()
            hint = "SPI, 1-Wire and I²S must be off."
            raise DeviceError(f"No buttons or LEDs: a pin cannot be claimed ({error}). {hint}", "pins") from error
        self._lit: frozenset[str] = frozenset()
        for button, device in self.buttons.items():
            device.when_pressed = partial(on_edge, button, True)
            device.when_released = partial(on_edge, button, False)

    @property
    def pressed(self) -> list[Button]:
        return [button for button, device in self.buttons.items() if device.is_pressed]

    def light(self, lit: frozenset[str]) -> None:
        for name in (lit ^ self._lit) & self.outputs.keys():
            self.outputs[name].value = name in lit
        self._lit = lit

    def close(self) -> None:
        self.light(frozenset())
        for device in (*self.buttons.values(), *self.outputs.values()):
            device.close()
        self.factory.close()
