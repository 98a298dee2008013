"""A model as the ONNX graphs that transformers.js runs, with their caches of keys and values.

Optimum, the usual exporter, does not take transformers 5.
"""

import shutil
import sys
import tempfile
import warnings
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import onnx
import torch
from torch import Tensor
from transformers import DynamicCache, EncoderDecoderCache

# A graph's inputs by name: an example of each, and the names of its axes that vary.
Inputs = Mapping[str, tuple[Tensor, Mapping[int, str]]]
# transformers.js makes the first, empty caches from this name, and takes any other name as 0.
BATCH = "batch_size"


class Step(torch.nn.Module):
    def __init__(self, model: Any, run: Callable[..., Sequence[Tensor]]) -> None:
        super().__init__()
        self.model, self.run = model, run

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return tuple(self.run(*inputs))


def write_graph(step: Step, inputs: Inputs, output: str, path: Path) -> None:
    print(f"Exporting {path.name}", file=sys.stderr)
    presents = [name.replace("past_key_values", "present") for name in inputs if name.startswith("past")]
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch, warnings.catch_warnings(action="ignore"):
        traced = f"{scratch}/traced.onnx"
        torch.onnx.export(
            step.eval(),
            tuple(example for example, _ in inputs.values()),
            traced,
            input_names=list(inputs),
            output_names=[output, *presents],
            dynamic_axes={name: dict(axes) for name, (_, axes) in inputs.items()},
            opset_version=17,
            dynamo=False,
        )
        # The weights lie beside the graph, since a graph holds 2 GB at most and mBART has more.
        onnx.save(onnx.load(traced), path, save_as_external_data=True, location=f"{path.name}_data")
    # ONNX makes that file for its owner alone.
    shutil.copymode(path, f"{path}_data")


def additive(allowed: Tensor) -> Tensor:
    """A mask of [batch, queries, keys] as attention adds it. The library's own masks do not trace."""
    return (1 - allowed[:, None].float()) * -1e9


def tokens(length: int, axis: str) -> tuple[Tensor, Mapping[int, str]]:
    return torch.ones(2, length, dtype=torch.long), {0: BATCH, 1: axis}


def flatten(cache: Any) -> list[Tensor]:
    return [tensor for layer in cache.layers for tensor in (layer.keys, layer.values)]


def to_cache(tensors: Sequence[Tensor]) -> Any:
    cache = DynamicCache()
    for index in range(len(tensors) // 2):
        cache.update(tensors[2 * index], tensors[2 * index + 1], index)
    return cache


def cache_inputs(cache: Any, side: str) -> Inputs:
    return {
        f"past_key_values.{index // 2}.{side}{('key', 'value')[index % 2]}": (
            tensor,
            {0: BATCH, 2: f"{side}past"},
        )
        for index, tensor in enumerate(flatten(cache))
    }


def write_decoder_only(model: Any, folder: Path) -> None:
    def run(ids: Tensor, mask: Tensor, positions: Tensor, *past: Tensor) -> list[Tensor]:
        places = torch.arange(mask.shape[1])
        allowed = mask[:, None] * (places[None] <= places[past[0].shape[2] :, None])
        cache = to_cache(past)
        output = model(
            ids, attention_mask=additive(allowed), position_ids=positions, cache=cache, logits_to_keep=1
        )
        return [output.logits, *flatten(cache)]

    inputs = {
        "input_ids": tokens(4, "new"),
        "attention_mask": tokens(7, "all"),
        "position_ids": tokens(4, "new"),
        **cache_inputs(model(tokens(3, "")[0], use_cache=True).cache, ""),
    }
    write_graph(Step(model, run), inputs, "logits", folder / "model.onnx")


def write_encoder_decoder(model: Any, folder: Path) -> None:
    def encode(ids: Tensor, mask: Tensor) -> list[Tensor]:
        return [model.get_encoder()(input_ids=ids, attention_mask=additive(mask[:, None])).last_hidden_state]

    def decode(ids: Tensor, states: Tensor, mask: Tensor, *past: Tensor) -> list[Tensor]:
        own, source = past[: len(past) // 2], past[len(past) // 2 :]
        # One graph does the first step and the rest: it projects the source positions that the cache lacks.
        # The last is always left for it, since a tensor with no positions cannot be reshaped.
        known = [tensor[:, :, :-1] for tensor in source]
        cache = EncoderDecoderCache(to_cache(own), to_cache(known))
        cache.is_updated.clear()
        output = model(
            encoder_outputs=(states[:, known[0].shape[2] :],),
            attention_mask=additive(mask[:, None]),
            decoder_input_ids=ids,
            # A step has one token, which sees all that came before it.
            decoder_attention_mask=torch.zeros(1, 1, 1, 1),
            cache=cache,
        )
        return [output.logits, *flatten(cache.self_attention_cache), *flatten(cache.cross_attention_cache)]

    source = tokens(5, "source")
    encoder_inputs = {"input_ids": source, "attention_mask": source}
    write_graph(Step(model, encode), encoder_inputs, "last_hidden_state", folder / "encoder_model.onnx")
    example = model(source[0], decoder_input_ids=tokens(3, "")[0], use_cache=True)
    inputs = {
        "input_ids": (tokens(1, "")[0], {0: BATCH}),
        "encoder_hidden_states": (example.encoder_last_hidden_state, source[1]),
        "encoder_attention_mask": source,
        **cache_inputs(example.cache.self_attention_cache, "decoder."),
        **cache_inputs(example.cache.cross_attention_cache, "encoder."),
    }
    write_graph(Step(model, decode), inputs, "logits", folder / "decoder_model_merged.onnx")


@torch.no_grad()
def write_graphs(model: Any, folder: Path) -> None:
    folder.mkdir()
    model = model.cpu().eval()
    # Fused attention traces with the example's shapes fixed. T5's two stacks have settings of their own.
    for part in model.modules():
        if hasattr(part, "set_attn_implementation"):
            part.set_attn_implementation("eager")
    (write_encoder_decoder if model.config.is_encoder_decoder else write_decoder_only)(model, folder)
