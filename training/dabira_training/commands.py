"""What the training commands share: their options, the labelling that comes first, and their way to end."""

import argparse
import ctypes
import json
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

import torch

from .errors import TrainingError
from .examples import Examples
from .plan import Plan
from .tagger import Shape

INPUTS = {
    "dev": "pairs to measure on",
    "synthetic": "pairs from `dabira corpus synthesize`",
    "text": "text in the target language",
    "words": "word lists",
}


def parse_mix(text: str) -> dict[str, float]:
    return {name: positive(passes) for name, passes in (item.split("=") for item in text.split(","))}


def positive(text: str) -> float:
    if not float(text) > 0:
        raise argparse.ArgumentTypeError("must be above 0")
    return float(text)


def create_parser(name: str, description: str, inputs: Mapping[str, str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(name, description=description)
    add = parser.add_argument
    add("pairs", nargs="+", type=Path, help="files of pairs")
    add("--out", type=Path, required=True, help="gets a folder for each model, and work/ to resume from")
    add("--minutes", type=positive, default=8, help="the budget for each direction (default: 8)")
    add("--steps", type=int, help="schedule by steps, for a run that can be repeated exactly")
    add("--seed", type=int, default=Plan.seed)
    for option, meaning in inputs.items():
        add(f"--{option}", nargs="+", type=Path, default=[], metavar="FILE", help=meaning)
    add("--mix", type=parse_mix, default={}, help="how often to draw each category, such as news=2,epic=0.5")
    add("--final-mix", type=parse_mix, default={}, help="changes to --mix for the last fifth of the run")
    add("--rate", type=positive, default=Plan.rate, help="the peak learning rate")
    batch = Plan.lots_per_step * Plan.lot_letters
    add("--batch", type=int, default=batch, help="letters or words a step; a GPU has room for 100,000")
    add("--vectors", type=int, help="how many of the commonest words get a vector")
    add("--hidden", type=int, default=Shape.hidden)
    add("--layers", type=int, default=Shape.layers)
    add("--dropout", type=float, default=Shape.dropout)
    add("--threads", type=int, help="CPU threads (default: all)")
    add(
        "--dabira",
        type=shlex.split,
        help="how to run the dabira command (default: this checkout's, or PATH's)",
    )
    return parser


def find_dabira() -> list[str]:
    start = Path(__file__).parents[2] / "scripts" / "start.mjs"
    return ["node", str(start)] if start.exists() else ["dabira"]


def prepare(
    work: Path, to: str, options: argparse.Namespace, inputs: Iterable[str], more: Sequence[str] = ()
) -> None:
    """Labels the inputs, once. Refuses to go on with a run that began with other data or another network."""
    more = [*more, *(["--vectors", str(options.vectors)] if options.vectors else [])]
    files: dict[str, list[Path]] = {name: getattr(options, name) for name in inputs}
    settings = {name: getattr(options, name) for name in ("seed", "hidden", "layers")}
    for name, paths in {"pairs": options.pairs, **files}.items():
        settings[name] = [[path.name, path.stat().st_size] for path in paths]
    settings |= {"more": more} if more else {}
    record = work / "settings.json"
    if (work / "examples.json").exists():
        # A list of no files counts as not given.
        if any(json.loads(record.read_text()).get(name, []) != value for name, value in settings.items()):
            raise TrainingError(
                f"{work} holds a run with other files or settings. Remove it, or name another --out."
            )
        return
    work.mkdir(parents=True, exist_ok=True)
    record.write_text(json.dumps(settings))
    command = [*(options.dabira or find_dabira()), "corpus", "label", *map(str, options.pairs), *more]
    command += ["--to", to, "--out", str(work), "--seed", str(options.seed)]
    for name, paths in files.items():
        command += [f"--{name}", *map(str, paths)] if paths else []
    if subprocess.run(command, check=False).returncode != 0:
        raise TrainingError("The pairs could not be labelled.")


def check_categories(examples: Examples, names: Iterable[str]) -> None:
    categories = [group["name"] for group in examples.groups if group["kind"] != "dev"]
    for name in names:
        if name not in categories:
            raise TrainingError(f'There is no category "{name}". The categories are {", ".join(categories)}.')


def plan_of(options: argparse.Namespace, lots: int = Plan.lots_per_step) -> Plan:
    return Plan(
        options.minutes,
        options.steps,
        options.seed,
        options.rate,
        mix=options.mix,
        final_mix=options.final_mix,
        lot_letters=max(1, options.batch // lots),
        lots_per_step=lots,
    )


def keep_freed_memory() -> None:
    """glibc returns each step's large buffers to the system; taking them back costs a fifth of the time."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        trim_threshold, mmap_max = -1, -4
        mallopt(trim_threshold, 2**31 - 1)
        mallopt(mmap_max, 0)


def run(name: str, options: argparse.Namespace, work: Callable[[], None]) -> int:
    """Does a command's work, and gives its exit code."""
    keep_freed_memory()
    if options.threads:
        torch.set_num_threads(options.threads)
    try:
        work()
    except (TrainingError, OSError) as error:
        print(f"{name}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nStopped. The same command goes on from the last checkpoint.", file=sys.stderr)
        return 130
    return 0
