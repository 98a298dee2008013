"""ParsTranslit's architecture in CTranslate2, for timing: random weights, and outputs of a forced length."""

import tempfile
from collections.abc import Sequence
from typing import Any

import ctranslate2
import numpy as np
from ctranslate2.specs import TransformerSpec

# Table 6 of the paper. It gives no feed-forward size; this is the usual four times the width.
LAYERS, HEADS, WIDTH, FEED_FORWARD = 2, 4, 256, 1024
SPECIAL = ["<unk>", "<s>", "</s>"]
# About as many as either alphabet, with the paper's markers.
VOCABULARY = SPECIAL + [str(number) for number in range(45)]

rng = np.random.default_rng(0)


def fill_linear(linear: Any, outputs: int, inputs: int) -> None:
    linear.weight = rng.normal(0, 0.02, (outputs, inputs)).astype(np.float32)
    linear.bias = np.zeros(outputs, np.float32)


def fill_norm(norm: Any) -> None:
    norm.gamma, norm.beta = np.ones(WIDTH, np.float32), np.zeros(WIDTH, np.float32)


def fill_block(block: Any, *outputs: int) -> None:
    fill_norm(block.layer_norm)
    for linear, size in zip(block.linear, outputs, strict=True):
        fill_linear(linear, size * WIDTH, WIDTH)


def build() -> Any:
    spec = TransformerSpec.from_config(LAYERS, HEADS)
    for embeddings in (*spec.encoder.embeddings, spec.decoder.embeddings):
        embeddings.weight = rng.normal(0, 0.02, (len(VOCABULARY), WIDTH)).astype(np.float32)
    for side in (spec.encoder, spec.decoder):
        fill_norm(side.layer_norm)
        for layer in side.layer:
            fill_block(layer.self_attention, 3, 1)
            fill_norm(layer.ffn.layer_norm)
            fill_linear(layer.ffn.linear_0, FEED_FORWARD, WIDTH)
            fill_linear(layer.ffn.linear_1, WIDTH, FEED_FORWARD)
    for layer in spec.decoder.layer:
        fill_block(layer.attention, 1, 2, 1)
    fill_linear(spec.decoder.projection, len(VOCABULARY), WIDTH)
    # It ends as soon as it is no longer forced to go on.
    spec.decoder.projection.bias[SPECIAL.index("</s>")] = 20
    spec.register_source_vocabulary(VOCABULARY)
    spec.register_target_vocabulary(VOCABULARY)
    spec.validate()
    return spec


class ParsTranslit:
    def __init__(self, compute_type: str, beam: int, batch: int) -> None:
        spec = build()
        spec.optimize(compute_type)
        with tempfile.TemporaryDirectory() as folder:
            spec.save(folder)
            self.translator = ctranslate2.Translator(folder, compute_type=compute_type, intra_threads=1)
        self.options = {"beam_size": beam, "max_batch_size": batch, "max_decoding_length": 1024}

    def __call__(self, sources: Sequence[str], lengths: Sequence[int]) -> None:
        tokens = [[str(ord(char) % 45) for char in source[:1000]] for source in sources]
        forced = [["0"] * min(length, 1000) for length in lengths]
        results = self.translator.translate_batch(tokens, forced, **self.options)
        if [result.hypotheses[0] for result in results] != forced:
            raise RuntimeError("The outputs do not have the forced lengths.")
