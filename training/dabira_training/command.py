"""dabira-train: from files of pairs to int8 ONNX models."""

import argparse
import ctypes
import json
import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import torch

from .errors import TrainingError
from .examples import Examples
from .export import export
from .loop import Plan, train
from .tagger import Shape, Tagger

INPUTS = {
    "dev": "pairs to measure on",
    "synthetic": "pairs from `dabira corpus synthesize`",
    "text": "text in the target language",
    "words": "word lists",
}
FORMAL_INPUTS = {
    "treebank": "colloquial treebanks with formal lemmas",
    "colloquial": "colloquial text",
}


def parse_mix(text: str) -> dict[str, float]:
    return {name: positive(passes) for name, passes in (item.split("=") for item in text.split(","))}


def positive(text: str) -> float:
    if not float(text) > 0:
        raise argparse.ArgumentTypeError("must be above 0")
    return float(text)


def parse_arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "dabira-train", description="Train the transliterators, or the formalizer."
    )
    add = parser.add_argument
    add("pairs", nargs="+", type=Path, help="files of pairs")
    add("--out", type=Path, required=True, help="gets a folder for each model, and work/ to resume from")
    add("--to", choices=["fa", "tg", "formal"], help="one model (default: fa and tg)")
    add("--minutes", type=positive, default=8, help="the budget for each direction (default: 8)")
    add("--steps", type=int, help="schedule by steps, for a run that can be repeated exactly")
    add("--seed", type=int, default=Plan.seed)
    for name, meaning in INPUTS.items():
        add(f"--{name}", nargs="+", type=Path, default=[], metavar="FILE", help=meaning)
    for name, meaning in FORMAL_INPUTS.items():
        add(
            f"--{name}", nargs="+", type=Path, default=[], metavar="FILE", help=f"with --to formal: {meaning}"
        )
    add("--mix", type=parse_mix, default={}, help="how often to draw each category, such as news=2,epic=0.5")
    add("--final-mix", type=parse_mix, default={}, help="changes to --mix for the last fifth of the run")
    add("--rate", type=positive, default=Plan.rate, help="the peak learning rate")
    add("--hidden", type=int, default=Shape.hidden)
    add("--layers", type=int, default=Shape.layers)
    add("--dropout", type=float, default=Shape.dropout)
    add("--threads", type=int, help="CPU threads (default: all)")
    add(
        "--dabira",
        type=shlex.split,
        help="how to run the dabira command (default: this checkout's, or PATH's)",
    )
    return parser.parse_args(argv)


def find_dabira() -> list[str]:
    start = Path(__file__).parents[2] / "scripts" / "start.mjs"
    return ["node", str(start)] if start.exists() else ["dabira"]


def check_resumable(work: Path, options: argparse.Namespace) -> None:
    """Refuses to go on with a run that began with other data or another network."""
    settings = {name: getattr(options, name) for name in ("seed", "hidden", "layers")}
    for name in ("pairs", *INPUTS, *(FORMAL_INPUTS if options.to == "formal" else ())):
        settings[name] = [[path.name, path.stat().st_size] for path in getattr(options, name)]
    record = work / "settings.json"
    if (work / "examples.json").exists() and json.loads(record.read_text()) != settings:
        raise TrainingError(
            f"{work} holds a run with other files or settings. Remove it, or name another --out."
        )
    work.mkdir(parents=True, exist_ok=True)
    record.write_text(json.dumps(settings))


def label(work: Path, to: str, options: argparse.Namespace) -> None:
    command = [*(options.dabira or find_dabira()), "corpus", "label", *map(str, options.pairs)]
    command += ["--to", to, "--out", str(work), "--seed", str(options.seed)]
    for name in (*INPUTS, *FORMAL_INPUTS):
        if paths := getattr(options, name):
            command += [f"--{name}", *map(str, paths)]
    if subprocess.run(command, check=False).returncode != 0:
        raise TrainingError("The pairs could not be labelled.")


def train_direction(to: str, options: argparse.Namespace) -> None:
    model_name = "formalize" if to == "formal" else f"to-{to}"
    work = options.out / "work" / model_name
    check_resumable(work, options)
    if not (work / "examples.json").exists():
        label(work, to, options)
    examples = Examples(work)
    categories = [group["name"] for group in examples.groups if group["kind"] != "dev"]
    for name in {**options.mix, **options.final_mix}:
        if name not in categories:
            raise TrainingError(f'There is no category "{name}". The categories are {", ".join(categories)}.')

    torch.manual_seed(options.seed)
    described = examples.description
    features = {name: described[name] for name in ("widths", "lexical") if name in described}
    shape = Shape(options.hidden, options.layers, options.dropout, **features)
    model = Tagger(shape, described["sizes"], described["allowed"], described["columns"])
    plan = Plan(
        options.minutes,
        options.steps,
        options.seed,
        options.rate,
        mix=options.mix,
        final_mix=options.final_mix,
    )
    train(model, examples, plan, work / "checkpoint.pt")
    export(model, described["manifest"], work, options.out / model_name)
    print(f"Wrote {options.out / model_name}", file=sys.stderr)


def keep_freed_memory() -> None:
    """glibc returns each step's large buffers to the system; taking them back costs a fifth of the time."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        trim_threshold, mmap_max = -1, -4
        mallopt(trim_threshold, 2**31 - 1)
        mallopt(mmap_max, 0)


def main(argv: Sequence[str] | None = None) -> int:
    options = parse_arguments(argv)
    keep_freed_memory()
    if options.threads:
        torch.set_num_threads(options.threads)
    try:
        for to in [options.to] if options.to else ["fa", "tg"]:
            train_direction(to, options)
    except (TrainingError, OSError) as error:
        print(f"dabira-train: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nStopped. The same command goes on from the last checkpoint.", file=sys.stderr)
        return 130
    return 0
