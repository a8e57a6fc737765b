"""What the table keeps about its camera and its deck. It changes only while the game is paused for all to see."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from companion.errors import NotNowError
from companion.games.records import Json

from .log import Log
from .readings import Area, GridCorners, Lesson


class Calibration:
    def __init__(self, log: Log, lock: threading.RLock, publish: Callable[[], None]) -> None:
        self._log, self._lock, self._publish = log, lock, publish
        self.is_open = False
        self.reload()

    def reload(self) -> None:
        area, grid = self._log.setting("area"), self._log.setting("grid")
        self.area = Area.model_validate(area) if area else None
        self.grid_corners = GridCorners.model_validate(grid) if grid else None
        self.lessons = self._log.lessons()

    def check_open(self) -> None:
        if not self.is_open:
            raise NotNowError("Pause the game for camera set-up first.", "not_setting_up")

    def teach(self, lessons: Sequence[Lesson]) -> None:
        with self._changing():
            self._log.store_lessons(lessons)

    def forget_lessons(self) -> None:
        with self._changing():
            self._log.forget_lessons()

    def mark_area(self, area: Area | None) -> None:
        with self._changing():
            self._log.store_setting("area", area.model_dump() if area else None)

    def mark_grid(self, corners: GridCorners | None) -> None:
        with self._changing():
            self._log.store_setting("grid", corners.model_dump() if corners else None)

    def describe(self, is_mid_deal: bool) -> Json:
        return {
            "camera_setup": self.is_open,
            # Answers are lessons too, so in Mayhem the list could name a card that has since been covered.
            "taught": {} if is_mid_deal else dict(Counter(str(lesson.card) for lesson in self.lessons)),
            "grid_corners": self.grid_corners.corners if self.grid_corners else None,
            "area": self.area.model_dump() if self.area else None,
        }

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._lock:
            self.check_open()
            yield
            self.reload()
            self._publish()
