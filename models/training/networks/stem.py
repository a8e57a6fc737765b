"""A quantised network's first layer, made to take four pixels at a time.

Runtimes are slow at a convolution over three channels, which would take nearly half of a detector's time. The same
bytes, seen as a picture a quarter as wide with twelve channels, give the same sums several times faster.
"""

import numpy as np
from onnx import GraphProto, NodeProto, TensorProto, helper, numpy_helper

from companion.vision.cards.detection import Floats
from companion.vision.cards.preprocessing import WHITE_LEVEL

from .architectures import LEVELLED_LIMIT

PIXELS, OUTPUTS = 4, 2
"""Each group of pixels gives two outputs, since the layer has a stride of two."""
LARGEST_WEIGHT = 63
"""As for the other layers: more would overflow on x86 processors without VNNI."""


def pack_stem(graph: GraphProto) -> None:
    """Replace the first convolution, which is in floats, with its ReLU and the quantising of its result."""
    first = [node.op_type for node in graph.node].index("Conv")
    convolution = graph.node[first]
    relu = _reader_of(graph, convolution)
    result = _reader_of(graph, relu)
    stored = [next(one for one in graph.initializer if one.name == name) for name in convolution.input[1:]]
    weight, bias = map(numpy_helper.to_array, stored)
    takes_bytes = graph.input[0].type.tensor_type.elem_type == TensorProto.UINT8
    step, zero = (1 / WHITE_LEVEL, 0) if takes_bytes else (LEVELLED_LIMIT / 127, 128)
    whole, weight_steps = _rounded(weight)
    packed, weight_steps, half = _packed(whole), np.tile(weight_steps, OUTPUTS), weight.shape[2] // 2
    tensors = {
        "step": np.float32(step),
        "zero": np.uint8(zero),
        "weight": packed.astype(np.int8),
        "weight_steps": weight_steps,
        "weight_zeros": np.zeros(len(packed), np.int8),
        "bias": np.round(np.tile(bias, OUTPUTS) / (step * weight_steps)).astype(np.int32),
        "grouped": np.array([0, 0, -1, 3 * PIXELS], np.int64),
        "single": np.array([0, 0, -1, len(weight)], np.int64),
    }
    ours = {name: f"stem.{name}" for name in tensors}
    given = [ours[name] for name in ("step", "zero", "weight", "weight_steps", "weight_zeros")]
    pads, channels_first, channels_last = [half, 1, half, packed.shape[3] - 2], [0, 3, 1, 2], [0, 2, 3, 1]
    to_bytes = [("Transpose", [], {"perm": channels_last}), ("QuantizeLinear", given[:2], {})]
    layers = [
        *([] if takes_bytes else to_bytes),
        ("Reshape", [ours["grouped"]], {}),
        ("Transpose", [], {"perm": channels_first}),  # the runtime works channels last, and drops these
        ("QLinearConv", [*given, *result.input[1:], ours["bias"]], {"strides": [2, 1], "pads": pads}),
        ("Transpose", [], {"perm": channels_last}),
        ("Reshape", [ours["single"]], {}),
        ("Transpose", [], {"perm": channels_first}),
    ]
    names = [f"stem.{number}" for number in range(len(layers) - 1)]
    names = [graph.input[0].name if takes_bytes else convolution.input[0], *names, result.output[0]]
    stem = [
        helper.make_node(kind, [before, *others], [after], **attributes)  # type: ignore[arg-type]
        for (kind, others, attributes), before, after in zip(layers, names, names[1:], strict=False)
    ]
    later = [node for node in graph.node[first:] if node not in (convolution, relu, result)]
    nodes = _needed([*graph.node[:first], *stem, *later], {output.name for output in graph.output})
    del graph.node[:], graph.value_info[:]
    graph.node.extend(nodes)
    for one in stored:
        graph.initializer.remove(one)
    graph.initializer.extend(numpy_helper.from_array(np.asarray(tensors[name]), ours[name]) for name in tensors)


def _rounded(weight: Floats) -> tuple[Floats, Floats]:
    """Whole numbers, and each filter's step. Each error is carried on, so that a filter stays blind to plain paper."""
    taps = weight.reshape(len(weight), -1)
    steps = np.abs(taps).max(axis=1).clip(min=1e-6) / LARGEST_WEIGHT
    return np.diff(np.round((taps / steps[:, None]).cumsum(axis=1)), prepend=0).reshape(weight.shape), steps


def _packed(weight: Floats) -> Floats:
    """Filters for both outputs of a group, over the group before it, itself, and the next if they reach that."""
    filters, _, size, _ = weight.shape
    groups = 2 if size <= 3 else 3
    wide = np.zeros((OUTPUTS, filters, 3, size, groups * PIXELS), np.float32)
    for output in range(OUTPUTS):
        wide[output, ..., PIXELS + 2 * output - size // 2 :][..., :size] = weight
    return wide.reshape(-1, 3, size, groups, PIXELS).transpose(0, 4, 1, 2, 3).reshape(-1, 3 * PIXELS, size, groups)


def _reader_of(graph: GraphProto, node: NodeProto) -> NodeProto:
    reader: NodeProto = next(other for other in graph.node if node.output[0] in other.input)
    return reader


def _needed(nodes: list[NodeProto], wanted: set[str]) -> list[NodeProto]:
    """Those that the wanted tensors depend on."""
    needed = []
    for node in reversed(nodes):
        if wanted.intersection(node.output):
            wanted = wanted.union(node.input)
            needed.append(node)
    return needed[::-1]
