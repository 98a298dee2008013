"""Reads the labelled examples, and deals them into batches."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from .errors import TrainingError

FORMAT = 1
UNKNOWN = 0xFFFF

Indices = NDArray[np.int64]

# The CPU backend compiles an LSTM for each shape of batch, so only these lengths are used.
LENGTHS = np.unique(np.ceil(1.09 ** np.arange(100)).astype(np.int64))


def read_table(path: Path, width: int) -> torch.Tensor:
    """A file of 16-bit numbers. PyTorch indexes only signed ones, so `rows_of` restores their range."""
    return torch.from_numpy(np.fromfile(path, "<i2").reshape(-1, width))


def rows_of(table: torch.Tensor, places: torch.Tensor) -> torch.Tensor:
    return table[places].long() & 0xFFFF


def split_by_length(chosen: Indices, lengths: Indices, letters: int) -> list[Indices]:
    """Lots of examples of one length, each of about `letters` letters."""
    lots: list[Indices] = []
    for length in np.unique(lengths):
        alike = chosen[lengths == length]
        size = max(1, letters // length)
        lots.extend(np.split(alike, range(size, len(alike), size)))
    return lots


@dataclass
class Batch:
    """Examples of like length, time first. The shorter end in white space, which any real line may do too."""

    features: torch.Tensor
    labels: torch.Tensor
    flags: torch.Tensor


class Examples:
    def __init__(self, folder: Path) -> None:
        self.description: dict[str, Any] = json.loads((folder / "examples.json").read_text("utf-8"))
        if self.description["format"] != FORMAT:
            raise TrainingError(
                f"{folder} has examples in format {self.description['format']}, not {FORMAT}."
            )
        index = np.fromfile(folder / "index.u32", "<u4").reshape(-1, 2).astype(np.int64)
        self.lengths, self.group_ids = index[:, 0], index[:, 1]
        self.starts = np.cumsum(self.lengths) - self.lengths
        width = self.description.get("width", len(self.description["sizes"]) + 2)
        self.letters = read_table(folder / "letters.u16", width)
        self.groups: list[dict[str, Any]] = self.description["groups"]
        self.dev = np.flatnonzero(np.array([group["kind"] == "dev" for group in self.groups])[self.group_ids])

    def draw(self, passes: Mapping[str, float], rng: np.random.Generator) -> Indices:
        """Each group's examples, as many times over as `passes` says; once where it is silent."""
        drawn = []
        for group_id, group in enumerate(self.groups):
            members = np.flatnonzero(self.group_ids == group_id)
            if group["kind"] != "dev" and len(members) > 0:
                # Real pairs are stored in several copies, and one pass is one of each.
                share = passes.get(group["name"], 1) * group["letters"] / self.lengths[members].sum()
                drawn.append(np.resize(rng.permutation(members), math.ceil(share * len(members))))
        return np.concatenate(drawn)

    def padded_length(self, lengths: Indices) -> Indices:
        return LENGTHS[np.searchsorted(LENGTHS, lengths)]

    def deal(self, chosen: Indices, letters: int, rng: np.random.Generator) -> list[Indices]:
        """Shuffled lots of examples of like length, each of about `letters` letters."""
        chosen = rng.permutation(chosen)
        lots = split_by_length(chosen, self.padded_length(self.lengths[chosen]), letters)
        return [lots[at] for at in rng.permutation(len(lots))]

    def batch(self, lot: Indices, device: torch.device) -> Batch:
        # A GPU would wait for batches that the CPU gathers, so the whole table moves there.
        self.letters = self.letters.to(device)
        starts, lengths = torch.from_numpy(np.stack([self.starts[lot], self.lengths[lot]])).to(device)
        steps = torch.arange(self.padded_length(self.lengths[lot]).max(), device=device)[:, None]
        blank = torch.tensor([*self.description["blank"], UNKNOWN, UNKNOWN], device=device)
        rows = rows_of(self.letters, torch.minimum(steps, lengths - 1) + starts)
        rows = torch.where((steps < lengths)[..., None], rows, blank)
        return Batch(rows[..., :-2], rows[..., -2], rows[..., -1])
