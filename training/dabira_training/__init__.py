"""Tensor code for dabira's taggers. Text is turned into numbers by `dabira corpus label`."""

import os

# Native ONNX Runtime sends telemetry unless this is set before it loads.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
