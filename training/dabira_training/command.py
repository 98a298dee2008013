"""dabira-train: from files of pairs to int8 ONNX models."""

import argparse
import ctypes
import importlib.util
import json
import shlex
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch

from .errors import TrainingError
from .examples import Examples, read_description
from .export import export
from .loop import Plan, train
from .tagger import Shape, Tagger
from .teacher.advice import ADVICE_FILE, AdvisedExamples, Student
from .teacher.teach import teach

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


def count(text: str) -> int:
    positive(text)
    return int(text)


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
    add("--lot", type=count, default=Plan.lot_letters, help="letters in a lot; a step takes three lots")
    add("--teacher", type=positive, metavar="MINUTES", help="first train a large tagger, and learn from it")
    add("--teacher-hidden", type=count, default=512)
    add("--encoder", metavar="MODEL", help="with --teacher: a pretrained encoder for it to read through")
    add("--unlabelled", nargs="+", type=Path, default=[], metavar="FILE", help="with --teacher: source text")
    add("--threads", type=int, help="CPU threads (default: all)")
    add(
        "--dabira",
        type=shlex.split,
        help="how to run the dabira command (default: this checkout's, or PATH's)",
    )
    options = parser.parse_args(argv)
    for name in ("encoder", "unlabelled"):
        if getattr(options, name) and not (options.teacher and options.to):
            parser.error(f"--{name} needs --teacher and --to")
    if options.teacher and options.to == "formal":
        parser.error("--teacher does not go with --to formal")
    if options.encoder and not importlib.util.find_spec("transformers"):
        parser.error("--encoder needs: pip install --editable 'training[pretrained]'")
    return options


def find_dabira() -> list[str]:
    start = Path(__file__).parents[2] / "scripts" / "start.mjs"
    return ["node", str(start)] if start.exists() else ["dabira"]


def check_resumable(work: Path, options: argparse.Namespace) -> None:
    """Refuses to go on with a run that began with other data or another network."""
    settings = {name: getattr(options, name) for name in ("seed", "hidden", "layers")}
    files = ["pairs", *INPUTS, *(FORMAL_INPUTS if options.to == "formal" else ())]
    if options.teacher:
        settings |= {name: getattr(options, name) for name in ("teacher", "teacher_hidden", "encoder")}
        files.append("unlabelled")
    for name in files:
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
    for name in (*INPUTS, *FORMAL_INPUTS, "unlabelled"):
        if paths := getattr(options, name):
            command += [f"--{name}", *map(str, paths)]
    if subprocess.run(command, check=False).returncode != 0:
        raise TrainingError("The pairs could not be labelled.")


def fit(work: Path, folder: Path, options: argparse.Namespace) -> None:
    """From the examples in `work` to a model in `folder`."""
    described = read_description(work)
    categories = [group["name"] for group in described["groups"] if group["kind"] != "dev"]
    for name in {**options.mix, **options.final_mix}:
        if name not in categories:
            raise TrainingError(f'There is no category "{name}". The categories are {", ".join(categories)}.')
    plan = Plan(
        options.minutes,
        options.steps,
        options.seed,
        options.rate,
        lot_letters=options.lot,
        mix=options.mix,
        final_mix=options.final_mix,
    )
    if options.teacher and not (work / ADVICE_FILE).exists():
        torch.manual_seed(options.seed)
        teach(work, replace(plan, minutes=options.teacher), options.teacher_hidden, options.encoder)

    torch.manual_seed(options.seed)
    examples = AdvisedExamples(work) if options.teacher else Examples(work)
    features = {name: described[name] for name in ("widths", "lexical") if name in described}
    shape = Shape(options.hidden, options.layers, options.dropout, **features)
    model = (Student if options.teacher else Tagger)(shape, *examples.dimensions)
    train(model, examples, plan, work / "checkpoint.pt")
    export(model, described["manifest"], work, folder)
    print(f"Wrote {folder}", file=sys.stderr)


def train_direction(to: str, options: argparse.Namespace) -> None:
    model_name = "formalize" if to == "formal" else f"to-{to}"
    work = options.out / "work" / model_name
    check_resumable(work, options)
    if not (work / "examples.json").exists():
        label(work, to, options)
    fit(work, options.out / model_name, options)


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
