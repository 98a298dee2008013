"""Trains one system of `dabira bench`: python -m dabira_training.bench FOLDER.

The folder holds job.json and the examples. It gets the model, and result.json with what the training cost.
"""

import json
import os
import re
import sys
from collections.abc import Mapping
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

import torch
from torch import nn

from . import export as tagger_export
from .commands import keep_freed_memory
from .device import gpu_name
from .errors import TrainingError
from .examples import Examples
from .loop import Plan, Progress, train
from .seq2seq.export import export
from .seq2seq.model import Seq2Seq
from .seq2seq.pairs import Pairs
from .seq2seq.recurrent import Recurrent, RecurrentShape
from .seq2seq.transformer import Transformer, TransformerShape
from .tagger import Shape, Tagger

FORMAT = 1
# Points on the learning curve.
CHECKS = 12

Recipe = Mapping[str, Any]


def fields_of(kind: type, recipe: Recipe) -> dict[str, Any]:
    """The settings of a recipe that are fields of this dataclass."""
    renamed = {re.sub("[A-Z]", r"_\g<0>", name).lower(): value for name, value in recipe.items()}
    return {field.name: renamed[field.name] for field in fields(kind) if field.name in renamed}


def build(recipe: Recipe, sources: int, targets: int) -> Seq2Seq:
    if recipe["family"] == "transformer":
        return Transformer(TransformerShape(**fields_of(TransformerShape, recipe)), sources, targets)
    return Recurrent(RecurrentShape(**fields_of(RecurrentShape, recipe)), sources, targets)


def train_seq2seq(folder: Path, recipe: Recipe, plan: Plan, out: Path) -> tuple[nn.Module, Progress]:
    pairs = Pairs(folder)
    model = build(recipe, *pairs.description["sizes"])
    # A step has `batch` rows on average, in lots of 16 or more. A loop over time needs one wide lot.
    lots = 1 if isinstance(model, Recurrent) else min(4, max(1, recipe["batch"] // 16))
    plan = replace(
        plan,
        optimizer="adamw",
        lots_per_step=lots,
        lot_letters=max(1, pairs.letters * recipe["batch"] // (len(pairs.taught) * lots)),
        letters=recipe["epochs"] * pairs.letters if "epochs" in recipe else None,
    )
    progress = train(model, pairs, plan, folder / "checkpoint.pt")
    export(model, pairs.description["manifest"], out)
    return model, progress


def train_tagger(folder: Path, recipe: Recipe, plan: Plan, out: Path) -> tuple[nn.Module, Progress]:
    examples = Examples(folder)
    described = examples.description
    model = Tagger(
        Shape(**fields_of(Shape, recipe)), described["sizes"], described["allowed"], described["columns"]
    )
    progress = train(model, examples, plan, folder / "checkpoint.pt")
    tagger_export.export(model, described["manifest"], folder, out)
    return model, progress


def run(folder: Path) -> None:
    job = json.loads((folder / "job.json").read_text("utf-8"))
    if job["format"] != FORMAT:
        raise TrainingError("dabira and dabira-training are of different releases. Install both from one.")
    keep_freed_memory()
    # The CPU backend keeps 1,024 compiled products, and batches have more shapes than that.
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "8192")
    torch.set_num_threads(job["threads"])
    torch.manual_seed(job["seed"])
    recipe = job["recipe"]
    plan = Plan(**fields_of(Plan, {**recipe, **job}), cpu_time=True, checks=CHECKS)
    train_family = train_tagger if recipe["family"] == "tagger" else train_seq2seq
    model, progress = train_family(folder, recipe, plan, folder / f"to-{job['to']}")
    result = {
        "cpuSeconds": progress.seconds,
        "gpu": gpu_name(),
        "steps": progress.steps,
        "parameters": sum(weight.numel() for weight in model.parameters()),
        "curve": progress.curve,
    }
    (folder / "result.json").write_text(json.dumps(result))


if __name__ == "__main__":
    try:
        run(Path(sys.argv[1]))
    except (TrainingError, OSError) as error:
        sys.exit(str(error))
