"""The pins.

Wiring: each button goes from its pin to ground, and each LED from its pin through 470 Ω to ground. The buzzer
is an active one, switched by a transistor.
"""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import gpiozero
from gpiozero.pins.mock import MockFactory

from companion.errors import DeviceError
from companion.games.game import Button

BOUNCE_SECONDS = 0.02


@dataclass(frozen=True)
class PinPlan:
    """BCM numbers, with seats in order from 1."""

    seat_buttons: tuple[int, ...] = (4, 5, 6, 7, 8, 9, 10, 11)
    table_button: int = 13
    seat_leds: tuple[int, ...] = (20, 21, 22, 23, 24, 25, 26, 27)
    green: int = 16
    amber: int = 17
    red: int = 18
    buzzer: int = 12

    @property
    def buttons(self) -> dict[Button, int]:
        buttons: dict[Button, int] = dict(enumerate(self.seat_buttons, start=1))
        return buttons | {"table": self.table_button}

    @property
    def outputs(self) -> dict[str, int]:
        seats = {seat_led(seat): pin for seat, pin in enumerate(self.seat_leds, start=1)}
        return seats | {"green": self.green, "amber": self.amber, "red": self.red, "buzzer": self.buzzer}


def seat_led(seat: int) -> str:
    return f"seat{seat}"


def real_pins(scratch: Path) -> Any:
    """Only lgpio works on a Pi 5, and left to itself gpiozero would merely warn and try others."""
    os.environ.setdefault("LG_WD", str(scratch))  # importing lgpio writes a file there
    try:
        from gpiozero.pins.lgpio import LGPIOFactory

        return LGPIOFactory()
    except ImportError as error:
        raise DeviceError("No buttons or LEDs: lgpio is not installed, as on anything but a Pi.", "pins") from error
    except Exception as error:  # lgpio's own error class cannot be named without it
        raise DeviceError(f"No buttons or LEDs: the pins cannot be opened ({error}).", "pins") from error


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

    def light(self, lit: frozenset[str]) -> None:
        for name in (lit ^ self._lit) & self.outputs.keys():
            self.outputs[name].value = name in lit
        self._lit = lit

    def close(self) -> None:
        self.light(frozenset())
        for device in (*self.buttons.values(), *self.outputs.values()):
            device.close()
        self.factory.close()
