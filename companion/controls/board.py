"""The pins.

Wiring: each button goes from its pin to ground, and each LED from its pin through 470 Ω to ground. The buzzer
is an active one, switched by a transistor.
"""

from collections.abc import Callable
from contextlib import chdir, suppress
from functools import partial
from pathlib import Path
from typing import Any

import gpiozero
from gpiozero.pins.mock import MockFactory

from companion.errors import DeviceError
from companion.facts import Fact
from companion.games.game import Button
from companion.settings.model import PinPlan

BOUNCE_SECONDS = 0.02
HEADER_CHIPS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
"""The label of the chip behind the header on a Pi 5, a Pi 4 and earlier ones. Its number changes with the kernel."""
MOST_CHIPS = 64


class PinsSwitchedOff(Fact):
    pass


class PinsWithoutLgpio(Fact):
    pass


class PinsWithoutChip(Fact):
    labels: tuple[str, ...]


class PinsNotOpened(Fact):
    why: str


class PinNotClaimed(Fact):
    why: str


def open_pins(plan: PinPlan, scratch: Path) -> Any:
    if plan.gpio == "none":
        raise DeviceError(PinsSwitchedOff(), "pins")
    return mock_pins() if plan.gpio == "mock" else _real_pins(plan.chip, scratch)


def _real_pins(chip: int | None, scratch: Path) -> Any:
    """Only lgpio works on a Pi 5, and left to itself gpiozero would merely warn and try others."""
    try:
        with chdir(scratch):  # importing lgpio makes a file in the working directory
            import lgpio
        from gpiozero.pins.lgpio import LGPIOFactory

        return LGPIOFactory(_header_chip(lgpio) if chip is None else chip)
    except ImportError as error:
        raise DeviceError(PinsWithoutLgpio(), "pins") from error
    except DeviceError:
        raise
    except Exception as error:  # lgpio and gpiozero share no narrower error
        raise DeviceError(PinsNotOpened(str(error)), "pins") from error


def _header_chip(lgpio: Any) -> int:
    labels = []
    for chip in range(MOST_CHIPS):
        with suppress(lgpio.error):  # there is no such chip, or it is not ours to open
            handle = lgpio.gpiochip_open(chip)
            *_, label = lgpio.gpio_get_chip_info(handle)
            lgpio.gpiochip_close(handle)
            if label in HEADER_CHIPS:
                return chip
            labels.append(f"{chip} ({label})")
    raise DeviceError(PinsWithoutChip(tuple(labels)), "pins")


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
            raise DeviceError(PinNotClaimed(str(error)), "pins") from error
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
