"""Write the networks as ONNX files that older runtimes load too."""

from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import torch
from torch import Tensor, nn

from companion.vision.faces import GLIMPSE_HEIGHT, GLIMPSE_WIDTH
from companion.vision.indices import CROP_HEIGHT, CROP_WIDTH

from .networks import Checker, Classifier, Finder

OPSET, IR_VERSION = 13, 8


def export_maps(network: Finder, path: Path) -> None:
    _export(network, torch.rand(1, 3, 96, 128), ["picture", "maps"], {2: "rows", 3: "columns"}, path)


def export_classifier(classifier: Classifier, path: Path) -> None:
    crops = torch.rand(2, CROP_HEIGHT, CROP_WIDTH, 3) * 255
    _export(classifier, crops, ["crops", "rank", "suit", "is_index", "summary"], {0: "count"}, path)


def export_checker(checker: Checker, path: Path) -> None:
    _export(checker, torch.rand(2, GLIMPSE_HEIGHT, GLIMPSE_WIDTH, 3) * 255, ["glimpses", "logits"], {0: "count"}, path)


def _export(network: nn.Module, example: Tensor, names: list[str], free_axes: dict[int, str], path: Path) -> None:
    """`names` holds the input's name and then the outputs'."""
    axes = {name: {axis: f"{name}_{label}" for axis, label in free_axes.items()} for name in names}
    torch.onnx.export(
        network.eval(),
        (example,),
        path,
        input_names=names[:1],
        output_names=names[1:],
        dynamic_axes=axes,
        opset_version=OPSET,
        dynamo=False,
    )
    model = onnx.load(path)
    model.ir_version = IR_VERSION
    onnx.save(model, path)
    exported = onnxruntime.InferenceSession(path).run(None, {names[0]: example.numpy()})
    with torch.inference_mode():
        outputs = network(example)
    for theirs, ours in zip(exported, outputs if isinstance(outputs, tuple) else [outputs], strict=True):
        np.testing.assert_allclose(theirs, ours.numpy(), atol=2e-3)
