"""Gives an int8 tagger a float graph for GPUs, which lack its operators.

The graph holds no weights. It points into the int8 file, and ONNX Runtime scales them once as it loads.
For a model that has none: python -m dabira_training.float_graph FOLDER
"""

import hashlib
import json
import sys
from pathlib import Path

import onnx
from onnx import TensorProto, helper, numpy_helper

INT8_FILE = "network.onnx"
FLOAT_FILE = "network.float.onnx"
# Shapes and indices must lie in the graph itself.
SMALLEST_SHARED = 256


def point_into(name: str, content: bytes, tensor: TensorProto) -> None:
    place = {"location": name, "offset": content.index(tensor.raw_data), "length": len(tensor.raw_data)}
    for key, value in place.items():
        tensor.external_data.add(key=key, value=str(value))
    tensor.data_location = TensorProto.EXTERNAL
    tensor.ClearField("raw_data")


def to_float_graph(int8: bytes, int8_file: str = INT8_FILE) -> bytes:
    model = onnx.load_from_string(int8)
    constants = {tensor.name: tensor for tensor in model.graph.initializer}
    nodes: list[onnx.NodeProto] = []

    def add(operator: str, *inputs: str, **attributes: int | list[int]) -> str:
        nodes.append(helper.make_node(operator, inputs, [f"f{len(nodes)}"], **attributes))  # type: ignore[arg-type]
        return str(nodes[-1].output[0])

    def to_float(values: str) -> str:
        return add("Cast", values, to=TensorProto.FLOAT)

    def lstm_weights(values: str, scale: str) -> str:
        # [direction, input, gates] becomes [direction, gates, input], with a scale for each gate.
        scales = numpy_helper.to_array(constants[scale])[:, :, None]
        constants[scale].CopyFrom(numpy_helper.from_array(scales, scale))
        return add("Mul", add("Transpose", to_float(values), perm=[0, 2, 1]), scale)

    for node in model.graph.node:
        inputs = list(node.input)
        if node.op_type == "DynamicQuantizeLSTM":
            weights = [lstm_weights(inputs[1], inputs[8]), lstm_weights(inputs[2], inputs[10])]
            node.op_type, inputs = "LSTM", [inputs[0], *weights, inputs[3]]
        elif node.op_type == "DynamicQuantizeMatMul":
            product = add("MatMul", inputs[0], add("Mul", to_float(inputs[1]), inputs[2]))
            node.op_type, inputs = "Add", [product, inputs[4]]
        elif inputs[0] in constants and constants[inputs[0]].data_type == TensorProto.INT8:
            inputs[0] = to_float(inputs[0])
        node.domain = ""
        node.input[:] = inputs
        nodes.append(node)

    used = {name for node in nodes for name in node.input}
    kept = [tensor for name, tensor in constants.items() if name in used]
    for tensor in kept:
        if len(tensor.raw_data) >= SMALLEST_SHARED:
            point_into(int8_file, int8, tensor)
    graph = helper.make_graph(nodes, model.graph.name, model.graph.input, model.graph.output, kept)
    opsets = [opset for opset in model.opset_import if opset.domain == ""]
    serialized: bytes = helper.make_model(
        graph, opset_imports=opsets, ir_version=model.ir_version
    ).SerializeToString()
    return serialized


def add_float_graph(folder: Path) -> None:
    """Adds the graph to a model's folder, and to its manifest."""
    manifest = json.loads((folder / "manifest.json").read_text("utf-8"))
    graph = to_float_graph((folder / INT8_FILE).read_bytes())
    (folder / FLOAT_FILE).write_bytes(graph)
    manifest["files"][FLOAT_FILE] = hashlib.sha256(graph).hexdigest()
    aside = folder / "manifest.json.part"
    aside.write_text(json.dumps(manifest, ensure_ascii=False, separators=(",", ":")) + "\n", "utf-8")
    aside.replace(folder / "manifest.json")


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1], "manifest.json").exists():
        sys.exit("Name the folder of one model, such as out/to-fa.")
    add_float_graph(Path(sys.argv[1]))
