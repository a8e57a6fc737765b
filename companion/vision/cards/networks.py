"""The three ONNX networks, behind plain arrays."""

import os
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnxruntime

from companion.errors import DeviceError
from companion.facts import Fact
from companion.vision.pictures import Picture

from .detection import Floats
from .preprocessing import classifier_input

CROPS_AT_ONCE = 16
"""Larger batches fall out of the processor's cache."""
_PACKAGED = Path(__file__).with_name("weights")
SHIPPED_MODELS = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[3] / "models/weights"


class ModelDamaged(Fact):
    file: str


class Networks:
    def __init__(self, threads: int, folder: Path = SHIPPED_MODELS) -> None:
        self._index_detector = load_network(folder / "index_detector.onnx", threads)
        self._index_classifier = load_network(folder / "index_classifier.onnx", threads)
        self._card_detector = load_network(folder / "card_detector.onnx", threads)

    def detect_indices(self, picture: Picture) -> Floats:
        """Maps for `decode_indices`."""
        maps: Floats = self._index_detector.run(None, {"picture": picture[None]})[0][0]
        return maps

    def detect_cards(self, batch: Picture) -> Floats:
        """Maps for `decode_faces`, for each picture of a batch."""
        maps: Floats = self._card_detector.run(None, {"picture": batch})[0]
        return maps

    def classify(self, crops: list[Picture]) -> tuple[Floats, Floats]:
        """For each crop, logits for `decode_classes` and an embedding."""
        batches = (np.array(crops[start : start + CROPS_AT_ONCE]) for start in range(0, len(crops), CROPS_AT_ONCE))
        outputs = [self._index_classifier.run(None, {"crops": classifier_input(batch)}) for batch in batches]
        *logits, embeddings = (np.concatenate(parts) for parts in zip(*outputs, strict=True))
        return np.concatenate(logits, axis=1), embeddings


def load_network(path: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Each session would keep its own peak for good, with no gain in speed.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.log_severity_level = 3
    try:
        return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no narrower base
        raise DeviceError(ModelDamaged(str(path)), "model") from error
