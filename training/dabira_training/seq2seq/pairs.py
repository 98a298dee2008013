"""Reads pairs of token sequences, and deals them into batches."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch

from ..errors import TrainingError
from ..examples import UNKNOWN, Indices

FORMAT = 1
START, END = 0, 1


@dataclass
class Batch:
    """Rows first. The sources have one length, so they need no mask; the labels are padded with UNKNOWN."""

    source: torch.Tensor
    # The token before each label.
    previous: torch.Tensor
    labels: torch.Tensor


class Pairs:
    def __init__(self, folder: Path) -> None:
        self.description: dict[str, Any] = json.loads((folder / "pairs.json").read_text("utf-8"))
        if self.description["format"] != FORMAT:
            raise TrainingError(f"{folder} has pairs in format {self.description['format']}, not {FORMAT}.")
        # Source, target, source, target…, each closed by END. The dev pairs come last.
        self.tokens = np.fromfile(folder / "tokens.u16", "<u2").astype(np.int64)
        ends = np.flatnonzero(self.tokens == END) + 1
        self.lengths = np.diff(ends, prepend=0).reshape(-1, 2)
        self.starts = ends.reshape(-1, 2) - self.lengths
        self.taught = np.arange(len(self.lengths) - self.description["dev"])
        self.dev = np.arange(len(self.taught), len(self.lengths))
        self.letters = int(self.lengths[self.taught, 1].sum())

    def draw(self, passes: Mapping[str, float], rng: np.random.Generator) -> Indices:
        return self.taught

    def deal(self, chosen: Indices, letters: int, rng: np.random.Generator) -> list[Indices]:
        """Shuffled lots of one source length, each of about `letters` target letters."""
        chosen = rng.permutation(chosen)
        sources = self.lengths[chosen, 0]
        lots: list[Indices] = []
        for length in np.unique(sources):
            alike = chosen[sources == length]
            count = round(self.lengths[alike, 1].sum() / letters)
            lots.extend(np.array_split(alike, min(max(1, count), len(alike))))
        return [lots[at] for at in rng.permutation(len(lots))]

    def batch(self, lot: Indices, device: torch.device) -> Batch:
        def side(at: int) -> torch.Tensor:
            lengths = self.lengths[lot, at, None]
            steps = np.arange(lengths.max())
            tokens = self.tokens[self.starts[lot, at, None] + np.minimum(steps, lengths - 1)]
            return torch.from_numpy(np.where(steps < lengths, tokens, UNKNOWN)).to(device)

        labels = side(1)
        previous = labels.masked_fill(labels == UNKNOWN, END).roll(1, 1)
        previous[:, 0] = START
        return Batch(side(0), previous, labels)
