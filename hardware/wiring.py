"""The pin table and the wiring diagram, drawn from the plan that the code uses."""

from dataclasses import dataclass

from companion.controls.board import mock_pins
from companion.settings.model import PinPlan, part_name

ROW, MIDDLE, TOP = 34, 450, 96
COLOURS = {"button": "#175c43", "LED": "#a5231a", "buzzer": "#1f4fa3"}
WIRING = {
    "button": "button, then ground",
    "LED": "470 Ω, the LED's long leg, then ground",
    "buzzer": "1 kΩ, then the base of an NPN transistor",
}


@dataclass(frozen=True)
class Lead:
    part: str
    bcm: int

    @property
    def kind(self) -> str:
        return self.part.split()[-1]


def _leads(plan: PinPlan) -> list[Lead]:
    return [Lead(part_name(part), pin) for parts in (plan.buttons, plan.outputs) for part, pin in parts.items()]


def _header() -> dict[int, str]:
    """What each of the forty pins is, from gpiozero's own table of a Pi."""
    return {number: pin.name for number, pin in mock_pins().board_info.headers["J8"].pins.items()}


def pin_table(plan: PinPlan) -> str:
    places = {name: number for number, name in _header().items()}
    rows = [f"| {one.part} | {one.bcm} | {places[f'GPIO{one.bcm}']} | {WIRING[one.kind]} |" for one in _leads(plan)]
    grounds = ", ".join(str(number) for number, name in _header().items() if name == "GND")
    heading = ["# Pins", "", "Written by `make drawings` from the default settings.", ""]
    columns = ["| part | BCM | header pin | from the pin |", "|---|---|---|---|"]
    return "\n".join([*heading, *columns, *rows, "", f"Ground is on header pins {grounds}.", ""])


def wiring_diagram(plan: PinPlan) -> str:
    leads = {f"GPIO{lead.bcm}": lead for lead in _leads(plan)}
    bottom = TOP + 20 * ROW
    shapes = [
        f'<rect width="900" height="{bottom + 190}" fill="#fff"/>',
        _text(MIDDLE, 32, "The Pi's header from above, with its USB ports at the bottom", "middle", 19),
        f'<rect x="{MIDDLE - 36}" y="{TOP - 22}" width="72" height="{20 * ROW + 10}" rx="8" fill="#222"/>',
        *(_line(x, TOP - 20, x, bottom, "#000", 4) + _text(x, TOP - 30, "ground", "middle") for x in (50, 850)),
    ]
    for number, name in _header().items():
        side, y = (-1 if number % 2 else 1), TOP + (number - 1) // 2 * ROW
        shapes += _from_pin(side, y, name, leads.get(name))
        shapes += [f'<circle cx="{MIDDLE + 17 * side}" cy="{y}" r="13" fill="#f3c555"/>']
        shapes += [_text(MIDDLE + 17 * side, y + 5, str(number), "middle")]
    shapes += _buzzer_driver(bottom + 50)
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 {bottom + 190}" font-family="sans-serif">'
    return "\n".join([opening, *shapes, "</svg>", ""])


def _from_pin(side: int, y: int, name: str, lead: Lead | None) -> list[str]:
    def x(distance: int) -> int:
        return MIDDLE + side * distance

    label = f"{name}: {lead.part}" if lead else name
    shapes = [_text(x(44), y - 5, label, "end" if side < 0 else "start", colour="#000" if lead else "#777")]
    if lead is None:
        return shapes + [_line(x(30), y, x(400), y, "#000")] * (name == "GND")
    colour = COLOURS[lead.kind]
    if lead.kind == "buzzer":
        return [*shapes, _line(x(30), y, x(260), y, colour), _text(x(300), y + 5, "see below", "middle")]
    if lead.kind == "button":
        switch = _line(x(290), y, x(325), y - 12, colour), _line(x(330), y, x(400), y, colour)
        return [*shapes, _line(x(30), y, x(290), y, colour), *switch]
    diode = f'<path d="M{x(335)} {y - 9}v18L{x(353)} {y}zM{x(353)} {y - 9}v18" fill="{colour}" stroke="{colour}"/>'
    return [*shapes, _line(x(30), y, x(400), y, colour), _box(x(280), y, "470 Ω", colour), diode]


def _buzzer_driver(y: int) -> list[str]:
    colour = COLOURS["buzzer"]
    return [
        _text(150, y + 55, "buzzer's pin", "end"),
        _line(160, y + 50, 400, y + 50, colour) + _box(270, y + 50, "1 kΩ", colour),
        _line(400, y + 30, 400, y + 70, colour, 4) + _text(450, y + 55, "BC547 or 2N2222", "start"),
        _line(400, y + 42, 435, y + 10, colour) + _line(435, y + 10, 720, y + 10, colour),
        _box(580, y + 10, "− buzzer +", colour) + _text(730, y + 15, "5V", "start"),
        _text(440, y, "collector", "start") + _text(440, y + 110, "emitter", "start"),
        _line(400, y + 58, 435, y + 90, colour) + _line(435, y + 90, 720, y + 90, colour),
        _text(730, y + 95, "ground", "start"),
    ]


def _line(x1: int, y1: int, x2: int, y2: int, colour: str, width: int = 2) -> str:
    return f'<path d="M{x1} {y1}L{x2} {y2}" stroke="{colour}" stroke-width="{width}"/>'


def _box(x: int, y: int, label: str, colour: str) -> str:
    width = 10 * len(label) + 6
    box = f'<rect x="{x - width // 2}" y="{y - 10}" width="{width}" height="20" fill="#fff" stroke="{colour}"/>'
    return box + _text(x, y + 5, label, "middle")


def _text(x: int, y: int, words: str, anchor: str, size: int = 14, colour: str = "#000") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" font-size="{size}" fill="{colour}">{words}</text>'
