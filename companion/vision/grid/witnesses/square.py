"""The player's square: a flip bares the table where the back's edge was, and a buy leaves that edge showing."""

import cv2
import numpy as np

from companion.vision.pictures import Picture

from ..outline import BLACK, Outline, outline_in, turned
from .light import paper_colour, relit

DEPTHS, PIECES, CORNER = np.arange(-13, 17), 6, 12
"""Each side of the back is sampled at these distances outside it, and averaged along so many pieces."""
TABLE_DEPTHS = (3, 5, 8, 11)
"""Where the table may begin, since the outline may be that of the print inside a border."""
EDGES, SLANTS = np.arange(-11, 15, 0.5), np.arange(-4, 4.1, 0.25)
"""The depths tried for the new card's edge, and by how many of them it may move from one piece to the next."""
SAME_PLACE, CHANCE_GAIN = 2, 0.1
"""An edge within this depth lies on the back's, and one that is free to move fits that much better by chance."""
BENEFIT_OF_THE_DOUBT = 0.05
"""What a flip may have even so. It is too little to decide with a plain stack."""
BLUR, SHADOW, MARGIN = 3.5, 0.12, 3.5
"""The width of that edge, the darkness of the shadow beside it, and the blank paper inside it."""
NOISE_MISFIT, WORST_MISFIT, WORST_MISFIT_IN_PRINT = 0.0015, 0.1, 0.0005
TINT_WEIGHT = 2.5
"""Tint counts for more than brightness, which a shadow or a blurred white edge can also explain."""
_INSIDE = (EDGES[:, None] - DEPTHS).astype(np.float32)[..., None]
_PAPER, _SHADE = (0.5 + _INSIDE / BLUR).clip(0, 1), 1 - SHADOW * np.exp(-((_INSIDE + 1) ** 2))


def back_remains(before: Picture, after: Picture) -> float:
    """The log of how much better the new face fits on top of the back than on the bare table."""
    back, paper = outline_in(before), paper_colour(after) + BLACK
    old, new = (_profiles((square + BLACK) / paper, back) for square in (relit(before, after), after))
    tables = [np.where(DEPTHS[:, None] < depth, old[:, :, depth == DEPTHS], old) for depth in TABLE_DEPTHS]
    on_the_back = np.min([_misfits(_laid_on(table) + _sliver(old - table), new) for table in tables], axis=0)
    on_the_table = np.min([_misfits(_laid_on(table), new) for table in tables], axis=(0, 2, 3))
    # A card on the very place of the back hides the answer, so either verdict needs it to lie off that place.
    in_its_place = on_the_back[:, SLANTS == 0, abs(EDGES) <= SAME_PLACE].min(axis=1)
    covers, lies_off = np.log([on_the_table, in_its_place] / on_the_back.min(axis=(1, 2))).mean(axis=1)
    limit = max(0, lies_off - CHANCE_GAIN)
    return float(np.clip(covers, -limit - BENEFIT_OF_THE_DOUBT, limit))


def _profiles(square: Picture, back: Outline) -> Picture:
    """Colours by side, piece and depth."""
    upright = turned(square, back.turn)
    strips = (
        picture[first + CORNER : last - CORNER].take(edge + outwards * DEPTHS, axis=1, mode="clip")
        for picture, edges, (first, last) in (
            (upright, back.sides, back.ends),
            (cv2.transpose(upright), back.ends, back.sides),
        )
        for edge, outwards in zip(edges, (-1, 1), strict=True)
    )
    return np.array([cv2.resize(strip, (len(DEPTHS), PIECES), interpolation=cv2.INTER_AREA) for strip in strips])


def _laid_on(table: Picture) -> Picture:
    """The profiles of white paper on that table, for each depth of its edge."""
    return np.asarray(_PAPER + (1 - _PAPER) * _SHADE * table[:, :, None])


def _sliver(back: Picture) -> Picture:
    """What the back adds to those, given how it differs from the table. A covered edge adds none of its blur."""
    contrast = np.linalg.norm(back, axis=-1, keepdims=True) + 1e-3
    inner = [contrast.take(np.arange(len(DEPTHS)) - step, axis=2, mode="clip") for step in range(round(BLUR))]
    cover = contrast / np.max(inner, axis=0)
    return np.asarray((1 - _PAPER / cover[:, :, None]).clip(0) * _SHADE * back[:, :, None])


def _misfits(expected: Picture, seen: Picture) -> Picture:
    """How badly they fit what is seen: by side, and by the slant and depth of the paper's edge."""
    wrong = expected - seen[:, :, None]
    brightness, overall = (np.einsum("...c->...", wrong) / 3) ** 2, np.einsum("...c,...c->...", wrong, wrong) / 3
    errors = brightness + TINT_WEIGHT**2 * (overall - brightness)
    by_edge = np.minimum(errors, np.where(_INSIDE[..., 0] > MARGIN, WORST_MISFIT_IN_PRINT, WORST_MISFIT)).sum(axis=-1)
    pieces = np.arange(PIECES)
    lines = np.arange(len(EDGES))[:, None] + SLANTS[:, None, None] * (pieces - pieces.mean())
    by_line = by_edge[:, pieces, lines.round().astype(int).clip(0, len(EDGES) - 1)].mean(axis=-1)
    return np.asarray(by_line + NOISE_MISFIT)
