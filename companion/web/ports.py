"""What the web layer is handed, so that it need not know about cameras or pins."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

from companion.games.records import Json
from companion.table.table import Table


class MockButtons(Protocol):
    def perform(self, button: str, gesture: str) -> None: ...

    def levels(self) -> Mapping[str, object]: ...


@dataclass(frozen=True)
class Parts:
    table: Table
    join_code: str
    read_photo: Callable[[bytes], Json] | None = None
    preview: Callable[[], bytes] | None = None
    mock_buttons: MockButtons | None = None
