"""Writes a tagger as an int8 ONNX graph for one example at a time, with its manifest.

The graph is built by hand: PyTorch's exporter gives only float LSTMs.
"""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from .float_graph import FLOAT_FILE, INT8_FILE, to_float_graph
from .tagger import Network, Tagger

# Without VNNI, x86 adds pairs of uint8 × int8 products in 16 bits, which overflows with weights past 64.
PRODUCT_RANGE = 63
LOOKUP_RANGE = 127


def quantize(weights: NDArray[Any], axis: int, limit: int) -> tuple[NDArray[Any], NDArray[Any]]:
    """Symmetric int8 values, and a scale for each slice along `axis`."""
    scale = (np.maximum(np.abs(weights).max(axis, keepdims=True), 1e-8) / limit).astype(np.float32)
    return np.round(weights / scale).astype(np.int8), scale


class Graph:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def constant(self, value: NDArray[Any]) -> str:
        self.constants.append(numpy_helper.from_array(value, f"c{len(self.constants)}"))
        return self.constants[-1].name

    def add(self, operator: str, *inputs: str, output: str | None = None, **attributes: Any) -> str:
        name = output or f"n{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name

    def embed(self, table: NDArray[Any], ids: str) -> str:
        values, scale = quantize(table, 1, LOOKUP_RANGE)
        rows = self.add("Cast", self.add("Gather", self.constant(values), ids), to=TensorProto.FLOAT)
        return self.add("Mul", rows, self.add("Gather", self.constant(scale), ids))

    def lstm(self, layer: torch.nn.Module, state: str) -> str:
        weights = {name: value.detach().numpy() for name, value in layer.named_parameters()}
        hidden = weights["weight_hh_l0"].shape[1]

        def gates(name: str) -> NDArray[Any]:
            # PyTorch orders the gates input, forget, cell, output; ONNX input, output, forget, cell.
            both = np.stack([weights[f"{name}_l0"], weights[f"{name}_l0_reverse"]])
            return both.reshape(2, 4, hidden, -1)[:, [0, 3, 1, 2]].reshape(both.shape)

        matrices, scales = [], []
        for name in ("weight_ih", "weight_hh"):
            values, scale = quantize(gates(name).transpose(0, 2, 1), 1, PRODUCT_RANGE)
            matrices.append(self.constant(values))
            scales += [self.constant(scale[:, 0]), self.constant(np.zeros_like(scale[:, 0], np.int8))]
        bias = self.constant(np.concatenate([gates("bias_ih"), gates("bias_hh")], 1))
        unused = [""] * 4
        output = self.add(
            "DynamicQuantizeLSTM",
            *[state, *matrices, bias, *unused, *scales],
            domain="com.microsoft",
            direction="bidirectional",
            hidden_size=hidden,
        )
        # With one example, [time, direction, 1, hidden] already lies as [time, 1, direction × hidden].
        return self.add("Reshape", output, self.constant(np.array([-1, 1, 2 * hidden])))

    def linear(self, layer: torch.nn.Linear, state: str, output: str) -> str:
        values, scale = quantize(layer.weight.detach().numpy().T, 0, PRODUCT_RANGE)
        constants = [values, scale[0], np.zeros_like(scale[0], np.int8), layer.bias.detach().numpy()]
        return self.add(
            "DynamicQuantizeMatMul",
            state,
            *map(self.constant, constants),
            output=output,
            domain="com.microsoft",
        )


def to_onnx(model: Network) -> bytes:
    model = model.cpu()
    graph = Graph()
    embedded = [
        graph.embed(
            table.detach().numpy(), graph.add("Gather", "features", graph.constant(np.array(at)), axis=2)
        )
        for at, table in enumerate(model.embeddings)
        if table.numel()
    ]
    state = graph.add("Concat", *embedded, axis=2)
    for depth, layer in enumerate(model.layers):
        output = graph.lstm(layer, state)
        state = graph.add("Add", state, output) if depth else output
    graph.linear(model.output, state, "scores")

    features = helper.make_tensor_value_info(
        "features", TensorProto.INT32, ["time", 1, len(model.embeddings)]
    )
    scores = helper.make_tensor_value_info(
        "scores", TensorProto.FLOAT, ["time", 1, model.output.out_features]
    )
    proto = helper.make_model(
        helper.make_graph(graph.nodes, "tagger", [features], [scores], graph.constants),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)],
        ir_version=8,
    )
    serialized: bytes = proto.SerializeToString()
    return serialized


def export(model: Tagger, manifest: Mapping[str, Any], examples: Path, folder: Path) -> None:
    """Writes a tagger's folder, with the word files that were written beside its examples."""
    files = {path.name: path.read_bytes() for path in sorted(examples.glob("*.bin"))}
    network = to_onnx(model)
    write_model({**files, INT8_FILE: network, FLOAT_FILE: to_float_graph(network)}, manifest, folder)


def write_model(files: dict[str, bytes], manifest: Mapping[str, Any], folder: Path) -> None:
    """Writes a model folder. Every file is written aside first, so a failure leaves the old model."""
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    files["manifest.json"] = (json.dumps({**manifest, "files": digests}, ensure_ascii=False) + "\n").encode()
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / f"{name}.part").write_bytes(content)
    for name in files:
        (folder / f"{name}.part").replace(folder / name)
