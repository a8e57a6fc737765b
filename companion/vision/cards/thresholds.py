"""Every number that decides what the recogniser keeps, joins and is sure of.

`score` is a detector's chance, `presence` the chance after a closer look, and `strength` the chance of being that very
card. Distances between indices are in index heights, and between cards in reaches, from a card's middle to an index.
Turns are in radians.
"""

# Detecting and classifying indices.
INDEX_SCORE, LIKELY_INDEX_SCORE = 0.22, 0.7
MOST_INDICES = 320
SMALLEST_INDEX_PIXELS = 6
AMPLE_INDEX_PIXELS, SMALL_INDEX_PIXELS, INDICES_FOR_A_SIZE, LEAST_SHARP_SIDE = 19, 15, 4, 600
"""Once so many likely indices show how large they are, the picture is searched at a size that makes them ample. If
that finds any that are small, it is searched again at the sharpest."""
FANNED, STRAY_SHARE, MORE_FOR_A_FAN = 0.65, 0.08, 1.6
"""Indices this close are in a fan. If more than that share are, they need so many times the pixels."""
TOO_TALL = 1.5
"""An unlikely index so many times the height of every clear one is not classified, unless it may be JOKER."""
FAINT_INDEX_SCORE, LONE_INDEX_SCORE = 0.55, 0.45
"""Below these, an index is classified only if it is on paper as pale as that of the likelier ones, and near one."""
AMONG_THE_PIPS = (1.2, 0.4)
"""Along and across a card from its middle, in reaches: between its corners, where no index is."""
INDEX_PRESENCE = 0.2
WORTH_MORE_CROPS = 0.12
"""The presence from which an index that is not clear is classified again, cut a little differently."""
CLEAR, FAIR = 0.98, 0.8
UNCLEAR = 0.9
"""An index weaker than this may be overruled by the others of its card."""
AGREEMENT, LEAST_AGREEMENT = 0.3, 0.01
"""Chances that two indices name one card: enough to agree, and enough to be paired if they lie just right."""

# Telling two detections of one index from neighbours in a tight fan.
SAME_PLACE, SAME_INK, OVERLAPPING = 0.2, 0.28, 0.55
SAME_JOKER_INK = 0.17
"""Less, since JOKER down a corner is so narrow for its height."""
SAME_TURN = 0.5
SAME_SIZE = 1.4
OVERSIZE, IN_COLUMN = 1.3, 0.4
"""A detection this much taller than another, and no further than this to its side, takes in the same ink."""
ABREAST = 0.8
"""The share of the way between two indices that is sideways, when they are side by side."""

# Mirrors. Evidence is in log odds, to which the side that cards have their indices on adds up to one.
WITNESS_SCORE, MOST_WITNESSES, CLEAREST_WITNESS = 0.35, 48, 0.9999
RANKS_THAT_TELL, CLEAREST_RANK = 5, 0.998
"""So many different ranks that read this clearly need no comparing: no mirror gives them."""
JOKER_WITNESS = 0.3
"""The weight of a joker's index against a rank's, since stripes and words pass for one from either side."""
RIGHT_WAY_ROUND, CLOSE_CALL, PLAIN_MIRROR_EVIDENCE = 0.5, 3, 12
"""The evidence below which the picture is read flipped too, below which disputed indices are doubted, and from which
no more witnesses are heard."""

# Grouping indices into cards. Perspective and jumbo indices make these wide.
CARD_SPAN, CARD_WIDTH = (0.7, 9), (1.15, 5.5)
SIZE_RATIO = 2.4
ASKEW = 0.9
"""The turn by which the indices of one card may differ from pointing the same way, or opposite ways."""
LEVEL, FURTHER_DOWN, DIAGONAL = 0.75, 0.2, 0.3
"""Shares of the way between two indices: most down at one end, and least down and least across from end to end."""
SAME_MIDDLE = 0.6
FROM_MIDDLE = (0.4, 1.85)
IN_LINE = 1.04
"""The detour by way of a third index, up to which it lies between two others."""
AT_A_CORNER = 0.8
OFF_TO_THE_RIGHT = 0.6

# Naming a card from its indices. Stripes, words and round logos pass for a joker's index, so jokers need more.
CARD_PRESENCE, JOKER_PRESENCE = 0.5, 0.85
NAMED_STRENGTH = 0.5
PLAIN_INDEX_SCORE = 0.6
"""An index with this score, or a fair presence, is reported however hard it is to read."""
LONE_JOKER_SCORE = 0.75
SURE_PRESENCE, SURE_JOKER_PRESENCE = 0.98, 0.998
SURE_ODDS, SURE_ODDS_OF_ONE_INDEX = 0.98, 0.985
ODDS_LEFT_OUT = 0.002
"""A doubtful card's alternatives cover all but this much of the odds."""
ONE_CARD_ACROSS, TWO_MIDDLES_APART = 3.0, 1.2

# A second card that is only another corner of a sure one. These are in reaches of the sure one.
CORNERS_APART = (0.45, 2.6)
OWN_MIDDLE, NEAR_MIDDLE = 0.7, 1.0
"""How near the sure card's middle a weak index must put its own: to be dropped, and to lose its name."""

# Whole cards.
FACE_SCORE, LIKELY_FACE_SCORE, PLAIN_FACE_SCORE = 0.2, 0.5, 0.7
MOST_FACES, MOST_CLOSER_LOOKS = 80, 12
SHADED_FACE_SCORE = 0.3
"""The chance, before a closer look, that a coloured card is a pale one in bad light."""
DEEPEST_SHADE = 0.4
"""The least share of the picture's white that paper may have. A dark back must not be brightened into a face."""
PATCH_SCORE, PATCH_PIXELS, PATCH_FILL, PATCH_SHAPE = 0.8, 300, 0.8, (1.15, 1.7)
"""A pale patch is proposed as a card by its area, the share of its rectangle that it fills, and length over width."""
SAME_CARD, SAME_CARD_REFRAMED = 0.7, 1.05
INNER_PART, ON_THE_CARD = 0.75, 1.5
CORNER_ALONG, CORNER_ACROSS = (0.1, 1.45), 1.0
HEAT_SLOPE, HEAT_BIAS, JOKER_SLOPE, JOKER_BIAS = 3.0, 1.7, 1.5, 2.0
"""These turn the card detector's logits, in a closer look, into log odds."""
MOST_SHRINKING = 0.87
"""A closer look may take a joker's figure for the whole of a smaller card."""
PLAINLY_A_CARD, PERHAPS_A_CARD = 0.6, 0.1
NEAR_DECK_SIZE, DECK_SIZE, JUST_DECK_SIZE = 1.55, 1.25, 1.12
"""How many times larger or smaller than the cards around it a face may be: to get a closer look, to be
reported after it, and to be named a joker with no index."""
SURELY_NO_JOKER, PERHAPS_A_JOKER, LIKELY_A_JOKER, JOKER_BY_LOOK_ALONE = 0.01, 0.15, 0.9, 0.98
LIKE_A_CARD, UNLIKE_ANYTHING_ELSE = 0.45, 0.05
"""A look names a card from these odds. To overrule a joker or find a card, it may leave only so much for the rest."""
HINT_OF_A_WORD, LEGIBLE_WORD, CLEAR_WORD = 0.03, 0.6, 0.92
"""For JOKER down a corner: to try other heights, at both ends together, and at one end alone."""
LEAST_JOKER_FACTOR = 0.02
"""However unlike a joker a card looks, its indices keep this share of their say."""
SMALLEST_JOKER_INDEX = 0.12
"""In reaches of the card that it is on."""
SAME_PAPER = 0.7
"""The least brightness of one card's paper against another's, in each colour."""

# Paper, cloth and chips.
PAPER_SHARE = 0.65
"""The quantile of an index's pixels that gives its paper's colour."""
OTHER_COLOUR, COMMON_COLOUR = 40, 8
"""A colour is rare round a face unless so many pixels there are within that of it, summed over the channels."""
STANDS_OUT = 0.15
"""The share of a face in rare colours, below which it is the cloth."""
ROUND, DISC_FILL = 1.006, 0.75
CHIP_ROUND_AN_INDEX, DISC_ROUND_A_FACE, TOO_SMALL_FOR_A_CARD = (0.75, 2), (0.8, 2), (0.8, 1.2)
"""A chip's radius, in index heights and in reaches. A joker's star in a ring is smaller, and a plate is larger."""
CHIPS_ON_A_TABLE = 3
"""With so many discs in it, a picture is not cropped to one card."""
NEXT_IN_A_FAN = 1.5
INSIDE_A_BORDER, PRINTED_TO_THE_BORDER = (0.6, 0.88), 0.6

# Cards pictured in a frame, which is a larger face.
PICTURED, PICTURED_IN_THE_DECK, TINY = 0.75, 0.72, 0.57
"""The most that their size may be: of the frame's, of the real cards', and of either where the evidence is thin."""
FRAME_SCORE, LONE_FRAME_SCORE, PLAINLY_A_BACK = 0.3, 0.45, 0.6
FRAME_SIZE = (0.65, 1.3)
"""Against the real cards'. The detector may frame only the inner part of a back."""
PRINTED_FRAME = 0.3
"""The share of a back's outer half that is neither paper nor like the table."""
HELD_BY_A_JOKER = 0.8
"""In the frame's reaches from its middle. Real cards on a sheet of paper spread further."""
BACKS_ALIKE, FACES_ALIKE, SAME_DESIGN = 2, 4, 0.75
"""With more than so many alike, they are backs. Seen as wholes, the four cards of a rank are alike too."""
ON_A_PLACE_MAT = 0.28
"""Cards smaller than this share of their frame may be real ones on a tray or a place mat."""

# Jokers printed in colour.
ONLY_A_PATTERN, TITLED_FIGURE, FIGURE_ALONE = 0.01, 0.25, 0.97
"""How like a joker it must look, redrawn on white: with a faint word down its corner, a title and a top, or less."""
OTHER_DESIGN = 55
"""The difference in the means and spreads of their channels from which two coloured cards are unalike."""
TWO_WAY, TWO_WAY_WITH_A_TITLE = 0.7, 0.85
"""How well a design must match itself upside down to have no top."""

# Lessons.
UNLIKE, ALIKE = 0.81, 0.88
"""Cosines between two indices' embeddings: a lesson has no say below the first, and full say above the second."""
FULL_SAY = 0.999
TAUGHT_SCORE, TAUGHT_PRESENCE = 0.35, 0.5
"""Lower than for reading, since the player says that a card is there."""
PLAINLY_PALE = 0.95
"""The presence below which a joker that is shown for teaching may be a pale back."""
VOUCHED_INDEX_SCORE = 0.5
"""Junk is much alike to the classifier, so a lesson vouches only for what the detector took for an index."""
SURELY_NO_CARD = 0.01
KEYPOINT_CONTRAST, MATCH_RATIO, LEAST_MATCHES, MATCHED_AREA = 0.02, 0.85, 12, (0.4, 2.5)
SAME_LESSON = 40
"""So many matches between two lessons make the second needless."""

# The chance that a doubtful card is right.
DOUBT_WEIGHTS = (0.49, 1.06, 0.16, -2.77)
"""From `make measure ARGS=calibrate`. Fit them again after training."""
COPY_CONFIDENCE = 0.1
"""An estimate, since second copies are too rare to fit. One is right only if two decks were mixed."""
