"""Eight-bit arithmetic, which makes the networks a quarter of the size and about twice as fast."""

from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import CalibrationDataReader, QuantType, quantize_static
from torch import Tensor

from companion.vision.cards.detection import Floats
from companion.vision.pictures import Picture

from .stem import pack_stem


class _Samples(CalibrationDataReader):  # type: ignore[misc]
    def __init__(self, name: str, samples: Tensor) -> None:
        self._inputs = ({name: batch.numpy()} for batch in torch.split(samples, 16))

    def get_next(self) -> dict[str, Floats | Picture] | None:
        return next(self._inputs, None)


def quantise(exported: Path, result: Path, samples: Tensor) -> None:
    """The layers that give the answers stay in floats, since they need the precision."""
    graph = onnx.load(exported).graph
    kinds, outputs = [node.op_type for node in graph.node], {output.name for output in graph.output}
    first, last = kinds.index("Conv"), len(kinds) - kinds[::-1].index("Relu")
    inner = [node.name for node in graph.node[first + 2 : last] if not outputs.intersection(node.output)]
    quantize_static(
        exported,
        result,
        _Samples(graph.input[0].name, samples),
        per_channel=True,
        reduce_range=True,  # full-range weights overflow on x86 processors without VNNI
        activation_type=QuantType.QUInt8,
        op_types_to_quantize=["Conv", "Relu", "Add", "Resize", "Gemm"],
        nodes_to_quantize=inner,
    )
    model = onnx.load(result)
    pack_stem(model.graph)
    onnx.save(model, result)
