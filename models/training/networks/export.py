"""Write a network as an ONNX file that older runtimes load too."""

from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor

from companion.vision.cards.networks import load_network

from .architectures import Classifier, Detector

OPSET, IR_VERSION = 13, 8


def export(network: Detector | Classifier, example: Tensor, path: Path) -> None:
    """The file is checked against the network on that example before it takes its name."""
    given, *answers = network.FREE_AXES
    unfinished = path.with_suffix(".part")
    torch.onnx.export(
        network.eval(),
        (example,),
        unfinished,
        input_names=[given],
        output_names=answers,
        dynamic_axes={name: {axis: f"{name}_{axis}" for axis in axes} for name, axes in network.FREE_AXES.items()},
        opset_version=OPSET,
        dynamo=False,
    )
    model = onnx.load(unfinished)
    model.ir_version = IR_VERSION
    onnx.save(model, unfinished, format="protobuf")
    with torch.inference_mode():
        outputs = network(example)
    exported = load_network(unfinished, threads=1).run(None, {given: example.numpy()})
    for got, wanted in zip(exported, outputs if isinstance(outputs, tuple) else [outputs], strict=True):
        np.testing.assert_allclose(got, wanted.numpy(), atol=2e-3)
    unfinished.replace(path)
