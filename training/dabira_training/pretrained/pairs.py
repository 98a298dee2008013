"""Pairs of a source and a target. Tables are read by `dabira corpus`, which knows their many shapes."""

import json
import subprocess
from collections.abc import Sequence
from pathlib import Path

from ..commands import find_dabira
from ..errors import TrainingError
from .recipe import SOURCES

Pair = tuple[str, str]


def is_prepared(path: Path) -> bool:
    """Whether a file is JSON lines of `source` and `target`, as `dabira bench` writes them."""
    try:
        with path.open("rb") as file:
            return {"source", "target"} <= set(json.loads(file.readline()))
    except (ValueError, TypeError, IsADirectoryError):
        return False


def convert(path: Path, to: str, dabira: Sequence[str] | None) -> bytes:
    command = [*(dabira or find_dabira()), "corpus", "convert", str(path.absolute()), "--out-format", "jsonl"]
    if to == "formal":
        command += ["--columns", "colloquial,formal"]
    converted = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    if converted.returncode != 0:
        raise TrainingError(f"The pairs in {path} could not be read.")
    return converted.stdout


def read_pairs(paths: Sequence[Path], to: str, dabira: Sequence[str] | None) -> list[Pair]:
    pairs = []
    for path in paths:
        prepared = is_prepared(path)
        source, target = ("source", "target") if prepared else (SOURCES[to], to)
        content = path.read_bytes() if prepared else convert(path, to, dabira)
        for number, line in enumerate(content.splitlines(), 1):
            try:
                if line.strip():
                    row = json.loads(line)
                    pairs.append((row[source].strip(), row[target].strip()))
            except (ValueError, KeyError, TypeError, AttributeError) as error:
                raise TrainingError(
                    f'{path}, line {number}: "{source}" and "{target}" must be text.'
                ) from error
    return pairs
