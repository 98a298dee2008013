"""Reads the examples of a chooser, with whatever a teacher has labelled."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from ..examples import UNKNOWN, Examples, Indices

GAPS = 4
# What a teacher leaves beside the examples: its chances for each token, and its state in so many numbers.
TAUGHT_FILE, STATE_WIDTH = "taught.npz", 96


@dataclass
class WordBatch:
    """Sentences of one length, time first."""

    lot: Indices
    features: torch.Tensor
    capitals: torch.Tensor
    commas: torch.Tensor
    gaps: torch.Tensor
    # Which of a word's options are right. None is, where that is not known.
    right: torch.Tensor
    # For each option: its two rows in the table of readings, whether it exists, its ezafe, and its cost.
    rows: torch.Tensor
    exists: torch.Tensor
    ezafes: torch.Tensor
    costs: torch.Tensor
    # The teacher's chances for the capital, the comma, each gap and each option. Zeros where it is silent.
    taught: torch.Tensor
    # The teacher's state, likewise.
    states: torch.Tensor

    @property
    def labels(self) -> torch.Tensor:
        """A right option of each word that has a choice, as the loop counts them."""
        return torch.where(self.right.any(-1), self.right.byte().argmax(-1), UNKNOWN)


class WordExamples(Examples):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.folder = folder
        # The loop would measure all dev rows, which takes a teacher long. `report` takes them by group.
        self.dev = self.dev[:0]
        self.options: int = self.description["options"]
        self.is_plain = np.array([group["kind"] == "plain" for group in self.groups])[self.group_ids]
        # Where each sentence starts in `taught`, whose first row is the zeros that the others get.
        self.taught_starts = np.zeros(len(self.lengths), np.int64)
        self.taught: NDArray[np.float16] = np.zeros((1, 2 + GAPS + self.options), np.float16)
        self.states: NDArray[np.float16] = np.zeros((1, STATE_WIDTH), np.float16)
        if (folder / TAUGHT_FILE).exists():
            saved = np.load(folder / TAUGHT_FILE)
            lengths = self.lengths[saved["sentences"]]
            self.taught_starts[saved["sentences"]] = 1 + np.cumsum(lengths) - lengths
            self.taught = np.concatenate([self.taught, saved["chances"]])
            self.states = np.concatenate([self.states, saved["states"]])

    def draw(self, passes: Mapping[str, float], rng: np.random.Generator) -> Indices:
        drawn = super().draw(passes, rng)
        labelled: Indices = drawn[~self.is_plain[drawn] | (self.taught_starts[drawn] > 0)]
        return labelled

    def padded_length(self, lengths: Indices) -> Indices:
        """Padding would leak into the backward LSTM, so a lot holds one length."""
        return lengths

    def batch(self, lot: Indices, device: torch.device) -> WordBatch:  # type: ignore[override]
        steps = np.arange(self.lengths[lot[0]])[:, None]
        rows = torch.from_numpy(self.letters[steps + self.starts[lot]].astype(np.int64)).to(device)
        starts = self.taught_starts[lot]
        places = np.where(starts > 0, steps + starts, 0)
        count = len(self.description["sizes"])
        capitals, commas, gaps, right = rows[..., count : count + 4].unbind(-1)
        options = torch.unflatten(rows[..., count + 4 :], -1, (self.options, 3))
        packed = (options[..., 2] - 1).clamp(min=0)
        return WordBatch(
            lot,
            rows[..., :count],
            capitals,
            commas,
            gaps,
            right[..., None] >> torch.arange(self.options, device=device) & 1 > 0,
            options[..., :2],
            options[..., 2] > 0,
            packed & 1,
            (packed >> 1) * self.description["costStep"],
            torch.from_numpy(self.taught[places]).to(device).float(),
            torch.from_numpy(self.states[places]).to(device).float(),
        )
