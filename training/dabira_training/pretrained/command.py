"""dabira-finetune: from a pretrained model and files of pairs to an ONNX model."""

import argparse
import importlib.util
import math
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from ..errors import TrainingError
from .recipe import RECIPES, SOURCES, UnavailableError, read_recipe

NOT_RUN = 3


def parse_arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser("dabira-finetune", description="Fine-tune a pretrained model on pairs.")
    add = parser.add_argument
    add("recipe", help=f"a TOML file, or one of {', '.join(RECIPES)}")
    add("pairs", nargs="+", type=Path, help="files of pairs")
    add("--to", choices=SOURCES, required=True, help="formal reads the columns colloquial and formal")
    add("--out", type=Path, required=True, help="gets to-fa/, to-tg/ or formal/")
    add("--work", type=Path, help="gets the checkpoints and result.json (default: in OUT/work)")
    add("--dev", nargs="+", type=Path, default=[], metavar="FILE", help="pairs that choose the best epoch")
    add("--minutes", type=float, help="CPU time, or wall time on a GPU (default: the recipe's epochs)")
    add("--set", action="append", default=[], metavar="NAME=VALUE", help="change a setting of the recipe")
    add("--seed", type=int, default=42)
    add("--threads", type=int, help="CPU threads (default: all)")
    add("--check", action="store_true", help="only check the recipe and its settings")
    add("--dabira", type=shlex.split, help="how to run the dabira command, which reads the pairs")
    options = parser.parse_args(argv)
    for name in ("minutes", "threads"):
        if (value := getattr(options, name)) is not None and not 0 < value < math.inf:
            parser.error(f"--{name} must be above 0")
    return options


def main(argv: Sequence[str] | None = None) -> int:
    options = parse_arguments(argv)
    try:
        recipe = read_recipe(options.recipe, options.set)
        if options.check:
            return 0
        if not all(map(importlib.util.find_spec, ("transformers", "peft"))):
            raise UnavailableError(
                "Fine-tuning needs an extra: pip install --editable 'training[pretrained]'"
            )
        # The libraries take seconds to load, which a wrong argument should not wait for.
        from .run import run

        run(recipe, options)
    except (TrainingError, OSError) as error:
        print(f"dabira-finetune: {error}", file=sys.stderr)
        return NOT_RUN if isinstance(error, UnavailableError) else 1
    except KeyboardInterrupt:
        print("\nStopped. The same command goes on from the last checkpoint.", file=sys.stderr)
        return 130
    return 0
