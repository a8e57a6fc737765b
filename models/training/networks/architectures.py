"""The shapes of the networks."""

from typing import ClassVar

from torch import Tensor, nn
from torch.nn import functional

from companion.vision.cards.detection import JOKER_LABEL, SUIT_LABELS
from companion.vision.cards.preprocessing import INDEX_CROP, WHITE_LEVEL

LEVELLED_LIMIT = 5


def _layer(before: int, after: int, stride: int = 1, size: int = 3, dilation: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(before, after, size, stride, size // 2 * dilation, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


def _levelled(crops: Tensor) -> Tensor:
    """Channels first. The middle of a crop sets brightness and contrast, since the rim may be any table."""
    x = crops.permute(0, 3, 1, 2)
    middle = x[:, :, 10:-10, 15:-15]
    level = middle.mean(dim=(1, 2, 3), keepdim=True)
    spread = (middle - level).abs().mean(dim=(1, 2, 3), keepdim=True)
    return ((x - level) / (spread + 2)).clamp(-LEVELLED_LIMIT, LEVELLED_LIMIT)


class Detector(nn.Module):
    """A U-shaped net that gives maps at a quarter of the picture's size. Both detectors have this shape."""

    FREE_AXES: ClassVar = {"picture": (0, 1, 2), "maps": (0, 2, 3)}

    def __init__(self) -> None:
        super().__init__()
        self.to_quarter = nn.Sequential(_layer(3, 16, 2), _layer(16, 32, 2))
        self.to_eighth = nn.Sequential(_layer(32, 48, 2), _layer(48, 48))
        self.to_sixteenth = nn.Sequential(_layer(48, 64, 2), _layer(64, 64))
        self.surroundings = nn.Sequential(_layer(64, 64, dilation=2), _layer(64, 64))
        self.from_sixteenth = _layer(64, 48, size=1)
        self.from_eighth = nn.Sequential(_layer(48, 48), _layer(48, 32, size=1))
        self.from_quarter = _layer(32, 32)
        self.head = nn.Conv2d(32, 8, 1)
        assert self.head.bias is not None
        nn.init.constant_(self.head.bias[:1], -4.0)

    def forward(self, picture: Tensor) -> Tensor:
        quarter = self.to_quarter(picture.permute(0, 3, 1, 2).float() / WHITE_LEVEL)
        eighth = self.to_eighth(quarter)
        sixteenth = self.to_sixteenth(eighth)
        sixteenth = sixteenth + self.surroundings(sixteenth)
        eighth = eighth + functional.interpolate(self.from_sixteenth(sixteenth), scale_factor=2.0)
        quarter = quarter + functional.interpolate(self.from_eighth(eighth), scale_factor=2.0)
        maps: Tensor = self.head(self.from_quarter(quarter)).float()
        return maps


class Classifier(nn.Module):
    """From upright crops (count, rows, columns, BGR) to logits for rank, suit and "is an index", and an embedding."""

    FREE_AXES: ClassVar = dict.fromkeys(("crops", "rank", "suit", "is_index", "embedding"), (0,))

    def __init__(self) -> None:
        super().__init__()
        self.to_quarter = nn.Sequential(_layer(3, 32, 2, size=5), _layer(32, 48, 2))
        self.at_quarter = _layer(48, 48)
        self.to_eighth = _layer(48, 96, 2)
        self.at_eighth = _layer(96, 96)
        self.to_sixteenth = _layer(96, 128, 2)
        self.at_sixteenth = _layer(128, 128)
        cells = (INDEX_CROP.height // 16) * (INDEX_CROP.width // 16)
        self.summary = nn.Sequential(nn.Flatten(), nn.Linear(128 * cells, 192), nn.BatchNorm1d(192), nn.ReLU())
        self.rank = nn.Linear(192, JOKER_LABEL + 1)
        self.suit = nn.Linear(192, len(SUIT_LABELS))
        self.is_index = nn.Linear(192, 1)

    def forward(self, crops: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        x = self.to_quarter(_levelled(crops))
        x = self.to_eighth(x + self.at_quarter(x))
        x = self.to_sixteenth(x + self.at_eighth(x))
        summary = self.summary(x + self.at_sixteenth(x))
        return self.rank(summary).float(), self.suit(summary).float(), self.is_index(summary).float(), summary
