from pathlib import Path

from companion.settings.model import PinPlan

from .mat import write_mats
from .wiring import pin_table, wiring_diagram

HERE = Path(__file__).parent
write_mats(HERE)
(HERE / "pins.md").write_text(pin_table(PinPlan()), encoding="utf-8")
(HERE / "wiring.svg").write_text(wiring_diagram(PinPlan()), encoding="utf-8")
