"""Write the networks as ONNX files that older runtimes load too."""

from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import torch
from torch import Tensor, nn

from companion.vision.cards.faces import GLIMPSE_HEIGHT, GLIMPSE_WIDTH
from companion.vision.cards.indices import CROP_HEIGHT, CROP_WIDTH

from .networks import Checker, Classifier, Finder

OPSET, IR_VERSION = 13, 8
SHORT = ".short"


def export_maps(network: Finder, path: Path) -> None:
    _export(network, torch.rand(1, 3, 96, 128), ["picture", "maps"], {2: "rows", 3: "columns"}, path)


def export_classifier(classifier: Classifier, path: Path) -> None:
    crops = torch.rand(2, CROP_HEIGHT, CROP_WIDTH, 3) * 255
    _export(classifier, crops, ["crops", "rank", "suit", "is_index", "summary"], {0: "count"}, path)


def export_checker(checker: Checker, path: Path) -> None:
    _export(checker, torch.rand(2, GLIMPSE_HEIGHT, GLIMPSE_WIDTH, 3) * 255, ["glimpses", "answers"], {0: "count"}, path)


def _export(network: nn.Module, example: Tensor, names: list[str], free_axes: dict[int, str], path: Path) -> None:
    """`names` holds the input's name and then the outputs'."""
    axes = {name: {axis: f"{name}_{label}" for axis, label in free_axes.items()} for name in names}
    unfinished = path.with_suffix(".part")
    torch.onnx.export(
        network.eval(),
        (example,),
        unfinished,
        input_names=names[:1],
        output_names=names[1:],
        dynamic_axes=axes,
        opset_version=OPSET,
        dynamo=False,
    )
    model = onnx.load(unfinished)
    model.ir_version = IR_VERSION
    exported = onnxruntime.InferenceSession(model.SerializeToString()).run(None, {names[0]: example.numpy()})
    with torch.inference_mode():
        outputs = network(example)
    for theirs, ours in zip(exported, outputs if isinstance(outputs, tuple) else [outputs], strict=True):
        np.testing.assert_allclose(theirs, ours.numpy(), atol=2e-3)
    unfinished.write_bytes(with_short_weights(model).SerializeToString())
    unfinished.replace(path)


def with_short_weights(model: onnx.ModelProto) -> onnx.ModelProto:
    """Stored in 16 bits, which halves the file. The runtime widens them once, as it loads."""
    for tensor in model.graph.initializer:
        if tensor.data_type == onnx.TensorProto.FLOAT and len(tensor.dims) > 1:
            name, short = tensor.name, onnx.numpy_helper.to_array(tensor).astype(np.float16)
            tensor.CopyFrom(onnx.numpy_helper.from_array(short, name + SHORT))
            model.graph.node.insert(0, onnx.helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT))
    return model
