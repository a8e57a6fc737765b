"""Remembering how the grid looked, so that each new face can be compared with what was there before it."""

import statistics
from dataclasses import dataclass, replace

from companion.games.sight import CENTRE_ROW, Drawn
from companion.poker.cards import Card
from companion.table.readings import Cell
from companion.vision.cards.detection import Detection
from companion.vision.cards.thresholds import PLAINLY_A_CARD
from companion.vision.pictures import Picture

from .buys import bought_or_flipped
from .layout import Layout
from .plan import Plan


@dataclass(frozen=True)
class _Face:
    sure_card: Card | None
    drawn: Drawn | None


class DrawWatch:
    """Follows one source of pictures through a deal."""

    def __init__(self) -> None:
        self._faces: dict[tuple[int, int], _Face] = {}
        self._card_to_beat: Card | None = None
        self._earlier: list[Plan] = []
        """The plans from the last draw and from the last picture. A hand may be in the way in either."""

    def see(
        self, picture: Picture, layout: Layout | None, cells: dict[Detection, Cell], card_to_beat: Card | None
    ) -> dict[Detection, Cell]:
        """The cards, without backs that passed for faces, and with how the first on each square was drawn."""
        if card_to_beat is None or self._card_to_beat not in (None, card_to_beat):
            self._faces, self._earlier = {}, []
        self._card_to_beat = card_to_beat
        if layout is None or not (reaches := [card.size for card in cells if card.sure and card.is_whole]):
            return cells
        plan, faces, seen = Plan.of(picture, layout, statistics.median(reaches)), {}, {}
        for card, cell in cells.items():
            if cell.row is not None and cell.column and cell.row != CENTRE_ROW and cell.whole:
                square = cell.row, cell.column - 1
                if not card.indices and (card.presence < PLAINLY_A_CARD or plan.shows_a_back(*square)):
                    continue
                faces[square] = self._face(plan, square, card)
                cell = replace(cell, drawn=faces[square].drawn)
            seen[card] = cell
        is_a_draw = any(face != self._faces.get(square) for square, face in faces.items())
        self._earlier = [plan] if is_a_draw else [*self._earlier[:1], plan]
        self._faces = {square: face for square, face in self._faces.items() if face.sure_card} | faces
        return seen

    def _face(self, plan: Plan, square: tuple[int, int], card: Detection) -> _Face:
        if (known := self._faces.get(square)) is None:
            verdicts = {bought_or_flipped(earlier, plan, *square) for earlier in self._earlier} - {None}
            known = _Face(None, verdicts.pop() if len(verdicts) == 1 else None)
        if not card.sure:
            return known
        return _Face(card.card, known.drawn if known.sure_card in (None, card.card) else None)
