"""Eight-bit arithmetic for the two networks that scan whole pictures, which is where the time goes."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnx
from onnxruntime.quantization import CalibrationDataReader, QuantType, quantize_static

from companion.vision.cards.indices import Floats, exposure_gain, finder_input

from .export import SHORT
from .face import resized
from .scenes import Scene


class _Samples(CalibrationDataReader):  # type: ignore[misc]
    def __init__(self, scenes: list[Scene], side: int) -> None:
        pictures = (resized(scene.picture(), side, side) for scene in scenes)
        self._inputs = ({"picture": finder_input(picture, exposure_gain(picture))[None]} for picture in pictures)

    def get_next(self) -> dict[str, Floats] | None:
        return next(self._inputs, None)


def quantise(exported: Path, result: Path, samples: list[Scene], side: int) -> None:
    """The first layer is quicker in floats, and the last needs their precision."""
    model = _widened(onnx.load(exported))
    first, its_relu, *_ = (node.name for node in model.graph.node)
    *_, last = (node.name for node in model.graph.node if node.op_type == "Conv")
    with TemporaryDirectory() as folder:
        onnx.save(model, wide := Path(folder, exported.name))
        quantize_static(
            wide,
            result,
            _Samples(samples, side),
            per_channel=True,
            reduce_range=True,  # full-range weights overflow on x86 processors without VNNI
            activation_type=QuantType.QUInt8,
            nodes_to_exclude=[first, its_relu, last],
        )


def _widened(model: onnx.ModelProto) -> onnx.ModelProto:
    """The reverse of `with_short_weights`."""
    for node in [node for node in model.graph.node if node.op_type == "Cast" and node.input[0].endswith(SHORT)]:
        model.graph.node.remove(node)
    for tensor in model.graph.initializer:
        if tensor.name.endswith(SHORT):
            wide = onnx.numpy_helper.to_array(tensor).astype(np.float32)
            tensor.CopyFrom(onnx.numpy_helper.from_array(wide, tensor.name.removesuffix(SHORT)))
    return model
