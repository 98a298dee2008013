"""Writes a model folder: a tagger's files, with a chooser's beside them."""

import json
from pathlib import Path

from ..export import LOOKUP_RANGE, quantize, to_onnx, write_model
from ..float_graph import to_float_graph
from .network import Chooser

FORMAT = 2
NETWORK_FILE = "chooser.onnx"


def export(chooser: Chooser, examples: Path, tagger: Path, folder: Path) -> None:
    manifest = json.loads((tagger / "manifest.json").read_text("utf-8"))
    network = to_onnx(chooser)
    table = chooser.decisions.table.detach().numpy()
    values, scale = quantize(table.flatten(), 0, LOOKUP_RANGE)
    files = {name: (tagger / name).read_bytes() for name in manifest["files"]}
    files |= {
        "wordbook.bin": (examples / "wordbook.bin").read_bytes(),
        "readings.bin": values.tobytes(),
        NETWORK_FILE: network,
        "chooser.float.onnx": to_float_graph(network, NETWORK_FILE),
    }
    settings = {
        "width": table.shape[1],
        "scale": scale.item(),
        "costWeight": chooser.decisions.cost_weight.item(),
        "calibration": {"slope": 1, "bias": 0, "cost": 0},
    }
    write_model(files, {**manifest, "format": FORMAT, "chooser": settings}, folder)
