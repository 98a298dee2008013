"""One run: read the pairs, fine-tune, export, and record how it went."""

import argparse
import hashlib
import json
import math
import resource
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
import transformers

from ..errors import TrainingError
from .base import load_base
from .export import check_replaceable, export
from .finetune import finetune
from .pairs import read_pairs
from .recipe import Recipe

SAMPLES = 16
SAMPLE_TOKENS = 128


def check_resumable(work: Path, settings: dict[str, Any]) -> None:
    """Refuses to go on from the checkpoints of another run."""
    record = work / "settings.json"
    if any(work.glob("checkpoint-*")) and not (
        record.exists() and json.loads(record.read_text()) == settings
    ):
        raise TrainingError(
            f"{work} holds a run with other pairs or settings. Remove it, or name another --work."
        )
    work.mkdir(parents=True, exist_ok=True)
    record.write_text(json.dumps(settings))


def peak_bytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def run(recipe: Recipe, options: argparse.Namespace) -> None:
    name = "formal" if options.to == "formal" else f"to-{options.to}"
    folder, work = options.out / name, options.work or options.out / "work" / name
    check_replaceable(folder)
    if work.resolve().is_relative_to(folder.resolve()):
        raise TrainingError(f"--work must lie outside {folder}, which the export replaces.")
    train, dev = (read_pairs(paths, options.to, options.dabira) for paths in (options.pairs, options.dev))
    if not train:
        raise TrainingError("There are no pairs to train on.")

    if options.threads:
        torch.set_num_threads(options.threads)
    if not sys.stderr.isatty():
        transformers.logging.disable_progress_bar()
    transformers.set_seed(options.seed)
    base = load_base(recipe, options.to, (text for pair in train for text in pair))
    digest = hashlib.sha256(json.dumps([train, dev]).encode()).hexdigest()
    settings = {**asdict(recipe), "seed": options.seed, "minutes": options.minutes, "pairs": digest}
    if base.added:
        settings["added"] = base.added
        print(f"Added to the vocabulary: {', '.join(map(repr, base.added))}", file=sys.stderr)
    check_resumable(work, settings)
    result = finetune(base, recipe, train, dev, options.minutes or math.inf, options.seed, work)
    result["peakBytes"] = peak_bytes()
    # What PyTorch writes, to read and to hold the export against.
    sources = [source for source, _ in dev or train if 0 < len(source) <= recipe.max_characters][:SAMPLES]
    result["samples"] = [{"source": text, "output": base.generate(text, SAMPLE_TOKENS)} for text in sources]
    export(base, recipe, options.to, folder)
    (work / "result.json").write_text(json.dumps(result, ensure_ascii=False, indent=2) + "\n", "utf-8")
    print(f"Wrote {folder}", file=sys.stderr)
