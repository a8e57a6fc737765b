"""The ONNX networks, behind plain arrays."""

import os
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnxruntime

from companion.errors import DeviceError
from companion.vision.pictures import Picture

from .indices import Floats

CROPS_AT_ONCE = 16
_PACKAGED = Path(__file__).with_name("weights")
SHIPPED_MODELS = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[3] / "models/weights"


class Networks:
    def __init__(self, threads: int, folder: Path = SHIPPED_MODELS) -> None:
        self._finder = _load(folder / "finder.onnx", threads)
        self._spotter = _load(folder / "spotter.onnx", threads)
        self._classifier = _load(folder / "classifier.onnx", threads)
        self._checker = _load(folder / "checker.onnx", threads)
        self._speller = _load(folder / "speller.onnx", threads)

    def find(self, planes: Floats) -> Floats:
        maps: Floats = self._finder.run(None, {"picture": planes[None]})[0][0]
        return maps

    def spot(self, planes: Floats) -> Floats:
        maps: Floats = self._spotter.run(None, {"picture": planes[None]})[0][0]
        return maps

    def spell(self, planes: Floats) -> Floats:
        """A map of logits that peaks at the J of each upright JOKER."""
        heat: Floats = self._speller.run(None, {"picture": np.ascontiguousarray(planes[None])})[0][0, 0]
        return heat

    def check(self, glimpses: list[Picture]) -> Floats:
        """For each whole card, the logits of "is a face-up card" and "if so, is a joker", then `Face.way_to` it."""
        answers: Floats = self._checker.run(None, {"glimpses": np.array(glimpses, np.float32)})[0]
        return answers

    def classify(self, crops: list[Picture]) -> tuple[Floats, Floats]:
        """For each crop, its logits (the ranks and the joker, the suits, then "is an index") and a summary."""
        batches = (crops[start : start + CROPS_AT_ONCE] for start in range(0, len(crops), CROPS_AT_ONCE))
        outputs = [self._classifier.run(None, {"crops": np.array(batch, np.float32)}) for batch in batches]
        *logits, summaries = (np.concatenate(parts) for parts in zip(*outputs, strict=True))
        return np.concatenate(logits, axis=1), summaries


def _load(path: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Each session would keep its own peak for good, with no gain in speed.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.log_severity_level = 3
    try:
        return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no narrower base
        raise DeviceError(f"The model {path} is missing or damaged. Install the companion again.", "model") from error
