"""Loading an exported network back, to train it further."""

from contextlib import ExitStack
from functools import partial
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from .stem import unpacked_stem


def restore(network: nn.Module, exported: Path, samples: Tensor) -> None:
    """Export folds each normalisation into its convolution, so they are parted again on a batch of samples."""
    graph, ours = onnx.load(exported).graph, network.state_dict()
    kept = _tensors_in(graph)
    for name in kept.keys() & ours.keys():
        ours[name].copy_(kept[name])
    folded = [[kept[name] for name in node.input[1:]] for node in graph.node if node.op_type == "Conv"]
    if "stem.weight" in kept:
        folded.insert(0, [torch.tensor(one) for one in unpacked_stem(graph)])
    convolutions = (layer for layer in network.modules() if isinstance(layer, nn.Conv2d))
    norms = (layer for layer in network.modules() if isinstance(layer, nn.BatchNorm2d))
    network.eval()
    with torch.no_grad(), ExitStack() as hooks:
        for norm, convolution, (weight, bias) in zip(norms, convolutions, folded, strict=False):
            length = weight.flatten(1).norm(dim=1).clamp(min=1e-6)
            convolution.weight.copy_(weight / length.view(-1, 1, 1, 1))
            hooks.enter_context(norm.register_forward_pre_hook(partial(_unfold, length, bias)))
        network(samples)


def _tensors_in(graph: onnx.GraphProto) -> dict[str, Tensor]:
    """In floats, however they are stored."""
    kept = {one.name: torch.tensor(onnx.numpy_helper.to_array(one)).float() for one in graph.initializer}
    for node in (node for node in graph.node if node.input and node.input[0] in kept):
        if node.op_type == "Cast":
            kept[node.output[0]] = kept[node.input[0]]
        elif node.op_type == "DequantizeLinear":  # weights and biases are symmetric, with a scale for each filter
            whole, scale = kept[node.input[0]], kept[node.input[1]]
            restored = whole * scale.view(-1, *[1] * (whole.dim() - 1))
            kept[node.output[0]] = kept[node.input[0].removesuffix("_quantized")] = restored
    return kept


def _unfold(length: Tensor, bias: Tensor, norm: nn.BatchNorm2d, given: tuple[Tensor]) -> None:
    spread, mean = torch.std_mean(given[0], dim=(0, 2, 3))
    parted = {"weight": spread * length, "bias": mean * length + bias, "running_mean": mean, "running_var": spread**2}
    norm.load_state_dict(parted, strict=False)
