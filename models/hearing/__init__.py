"""Measuring how well spoken calls are heard, on synthetic voices in a simulated room."""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
