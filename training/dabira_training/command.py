"""dabira-train: from files of pairs to int8 ONNX models."""

import argparse
import sys
from collections.abc import Sequence

import torch

from .commands import INPUTS, check_categories, create_parser, plan_of, prepare, run
from .examples import Examples
from .export import export
from .loop import train
from .tagger import Shape, Tagger

ALL_INPUTS = {
    **INPUTS,
    "treebank": "with --to formal: colloquial treebanks with formal lemmas",
    "colloquial": "with --to formal: colloquial text",
}


def train_direction(to: str, options: argparse.Namespace) -> None:
    model_name = "formalize" if to == "formal" else f"to-{to}"
    work = options.out / "work" / model_name
    prepare(work, to, options, ALL_INPUTS)
    examples = Examples(work)
    check_categories(examples, {**options.mix, **options.final_mix})

    torch.manual_seed(options.seed)
    described = examples.description
    features = {name: described[name] for name in ("widths", "lexical") if name in described}
    shape = Shape(options.hidden, options.layers, options.dropout, **features)
    model = Tagger(shape, described["sizes"], described["allowed"], described["columns"])
    train(model, examples, plan_of(options), work / "checkpoint.pt")
    export(model, described["manifest"], work, options.out / model_name)
    print(f"Wrote {options.out / model_name}", file=sys.stderr)


def main(argv: Sequence[str] | None = None) -> int:
    parser = create_parser("dabira-train", "Train the letter taggers, or the formalizer.", ALL_INPUTS)
    parser.add_argument("--to", choices=["fa", "tg", "formal"], help="one model (default: fa and tg)")
    options = parser.parse_args(argv)

    def work() -> None:
        for to in [options.to] if options.to else ["fa", "tg"]:
            train_direction(to, options)

    return run(parser.prog, options, work)
