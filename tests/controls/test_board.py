"""Opening the real pins, against a stand-in for lgpio that keeps its habits."""

import sys
from pathlib import Path

import pytest

from companion.controls.board import open_pins
from companion.errors import DeviceError
from companion.language import get_language
from companion.settings.model import PinPlan

LGPIO = """
import os
os.chdir(os.environ.get("LG_WD", "."))
open(".lgd-nfy0", "w").close()
SET_PULL_NONE, BOTH_EDGES, RISING_EDGE, FALLING_EDGE = range(4)
held = set()

class error(Exception):
    pass

def gpiochip_open(chip):
    if chip not in CHIPS:
        raise error("can not open gpiochip")
    held.add(chip)
    return chip

def gpio_get_chip_info(handle):
    return [0, 54, f"gpiochip{handle}", CHIPS[handle]]

gpiochip_close = held.remove
"""


@pytest.fixture
def pins_on(tmp_path, monkeypatch):
    def pins_on(chips, **plan):
        (tmp_path / "lgpio.py").write_text(f"CHIPS = {chips}{LGPIO}")
        (tmp_path / "data").mkdir()
        monkeypatch.syspath_prepend(tmp_path)
        monkeypatch.chdir(tmp_path)
        return open_pins(PinPlan(**plan), Path("data"))

    yield pins_on
    for module in ("lgpio", "gpiozero.pins.lgpio"):
        sys.modules.pop(module, None)


@pytest.mark.parametrize(
    ("chips", "plan", "chosen"),
    [
        ({11: "gpio-brcmstb@107d508500", 14: "gpio-brcmstb@107d517c20", 15: "pinctrl-rp1"}, {}, 15),
        ({0: "gpio-brcmstb@107d508500", 4: "pinctrl-rp1"}, {}, 4),
        ({0: "pinctrl-bcm2711", 1: "raspberrypi-exp-gpio"}, {}, 0),
        ({0: "pinctrl-bcm2711", 2: "mcp23017"}, {"chip": 2}, 2),
    ],
)
def test_the_chip_is_chosen_by_its_label_and_the_working_directory_stays(pins_on, tmp_path, chips, plan, chosen):
    assert pins_on(chips, **plan).chip == chosen and sys.modules["lgpio"].held == {chosen}
    assert Path.cwd() == tmp_path and (tmp_path / "data/.lgd-nfy0").exists()


@pytest.mark.parametrize(("chips", "says"), [({}, "gpio group"), ({3: "INT34C5"}, "not among 3 (INT34C5). Set chip")])
def test_no_chip_is_guessed(pins_on, chips, says):
    with pytest.raises(DeviceError) as fault:
        pins_on(chips)
    assert says in get_language().say(fault.value.fact)
