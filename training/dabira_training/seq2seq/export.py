"""Writes an encoder-decoder as two float ONNX graphs: the encoder, and one step of the decoder."""

import io
import warnings
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from ..export import write_model
from .model import Seq2Seq


class Traced(nn.Module):
    """A function of a model, as the module that the exporter wants."""

    def __init__(self, model: Seq2Seq, function: Callable[..., Sequence[Tensor]]) -> None:
        super().__init__()
        self.model, self.function = model, function

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return tuple(self.function(*inputs))


def trace(module: Traced, inputs: Mapping[str, Tensor], outputs: list[str]) -> bytes:
    # Rows come first, and time comes last but one.
    def axes(name: str, rank: int) -> dict[int, str]:
        time = {rank - 2: f"{name}_time"} if rank > 2 else {}
        return {0: "rows", **({1: "time"} if name == "source" else time)}

    graph = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        # The newer exporter needs another package, and takes ten times as long.
        torch.onnx.export(
            module.eval(),
            tuple(inputs.values()),
            graph,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes={
                name: axes(name, value.dim()) for name, value in inputs.items() if name != "position"
            },
            opset_version=17,
            dynamo=False,
        )
    return graph.getvalue()


@torch.no_grad()
def to_onnx(model: Seq2Seq) -> dict[str, bytes]:
    model = model.cpu().eval()
    source = torch.ones(2, 3, dtype=torch.int32)
    token, position = source[:, 0], source[0, :1]
    memory, state = model.start(source)
    _, state = model.step(token, position, memory, state)
    memories = {f"memory{at}": part for at, part in enumerate(memory)}
    states = {f"state{at}": part for at, part in enumerate(state)}

    def start(source: Tensor) -> list[Tensor]:
        return [part for parts in model.start(source) for part in parts]

    def step(token: Tensor, position: Tensor, *rest: Tensor) -> list[Tensor]:
        scores, after = model.step(token, position, list(rest[: len(memory)]), list(rest[len(memory) :]))
        # An input that a model does not read would be dropped from its graph.
        return [scores.log_softmax(1) + 0 * position, *after]

    return {
        "encoder.onnx": trace(Traced(model, start), {"source": source}, [*memories, *states]),
        "decoder.onnx": trace(
            Traced(model, step),
            {"token": token, "position": position, **memories, **states},
            ["scores", *(f"next_{name}" for name in states)],
        ),
    }


def export(model: Seq2Seq, manifest: Mapping[str, Any], folder: Path) -> None:
    write_model(to_onnx(model), manifest, folder)
