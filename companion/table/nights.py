"""Tells which night it is, on a machine whose clock may be wrong."""

from datetime import date, datetime, timedelta

PAST_MIDNIGHT = timedelta(hours=6)
"""Until then it is still the evening before."""
BETWEEN_NIGHTS = timedelta(hours=6)
"""With any shorter pause it is the same night, whatever the clock says."""


def now() -> datetime:
    return datetime.now().astimezone()


def evening_of(moment: datetime) -> date:
    return (moment.astimezone() - PAST_MIDNIGHT).date()


def night_by_the_clock() -> str:
    return evening_of(now()).isoformat()


class NightClock:
    """Believes the last date that it was told, until a night has gone by."""

    def __init__(self, night: str | None, at: datetime | None) -> None:
        self._night, self._at = night, at

    def tell(self, night: str) -> None:
        self._night, self._at = night, now()

    def tonight(self) -> str:
        if self._night is None or self._at is None:
            return night_by_the_clock()
        passed = evening_of(now()) - evening_of(self._at)
        if now() - self._at < BETWEEN_NIGHTS or not passed:
            return self._night
        # A clock that is behind the date that it was told can still count the days.
        is_behind = night_by_the_clock() < self._night
        return _later(self._night, passed) if is_behind else night_by_the_clock()


def _later(night: str, passed: timedelta) -> str:
    try:
        return (date.fromisoformat(night) + passed).isoformat()
    except (ValueError, OverflowError):  # format 1 let in dates like 31 February
        return night_by_the_clock()
