"""Reads the examples of a chooser, with whatever a teacher has labelled."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional

from ..device import choose_device
from ..examples import UNKNOWN, Examples, Indices, read_table, rows_of
from .lessons import STATE_SCALE, STATE_WIDTH, Lesson, read_lessons

GAPS = 4
# The columns of a token's row. Its word's number takes the first two.
GAP_FEATURE, CAPITAL_LABEL, RIGHT_OPTIONS = 2, 3, 6
# The group of the sentences that a teacher labelled and nobody wrote.
VARIATIONS = "variations"


def words_in(rows: torch.Tensor) -> torch.Tensor:
    return rows[..., 0] | rows[..., 1] << 16


def spread(lengths: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """For each token of sentences with these lengths: its sentence, and its place there."""
    sentences = torch.repeat_interleave(lengths)
    return sentences, torch.arange(len(sentences), device=lengths.device) - (lengths.cumsum(0) - lengths)[
        sentences
    ]


@dataclass
class WordBatch:
    """Sentences of one length, time first."""

    words: torch.Tensor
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
    """Its tables lie on the device that trains."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.folder = folder
        self.device = choose_device()[0]
        # The loop would measure all dev rows, which takes a teacher long. `report` takes them by group.
        self.dev = self.dev[:0]
        self.options: int = self.description["options"]
        self.letters = self.letters.to(self.device)
        # A row for each word: its features, which lack the gap, and then its options.
        width = len(self.description["sizes"]) - 1 + 3 * self.options
        self.words = read_table(folder / "words.u16", width).to(self.device)
        self.groups.append({"name": VARIATIONS, "kind": "plain", "letters": 0})
        # Where each sentence starts in `taught` and `states`. Their first rows are zeros, for the rest.
        self.taught_starts = np.zeros(len(self.lengths), np.int64)
        self.taught = torch.zeros(1, 2 + GAPS + self.options, dtype=torch.half, device=self.device)
        self.states = torch.zeros(1, STATE_WIDTH, dtype=torch.int8, device=self.device)
        self.lessons_read = 0

    def has_kind(self, kind: str) -> NDArray[np.bool_]:
        found: NDArray[np.bool_] = np.array([group["kind"] == kind for group in self.groups])[self.group_ids]
        return found

    def read_lessons(self) -> None:
        """Adds what the teacher has labelled since the last call."""
        lessons = read_lessons(self.folder, self.lessons_read, self.device)
        self.lessons_read += len(lessons)
        numbers = [self.number(lesson) for lesson in lessons]
        sentences = np.concatenate([self.dev[:0], *numbers])
        lengths = self.lengths[sentences]
        self.starts = np.cumsum(self.lengths) - self.lengths
        self.taught_starts = np.pad(self.taught_starts, (0, len(self.lengths) - len(self.taught_starts)))
        self.taught_starts[sentences] = len(self.taught) + np.cumsum(lengths) - lengths
        self.letters = torch.cat([self.letters, *(lesson["rows"] for lesson in lessons)])
        self.taught = torch.cat([self.taught, *(lesson["chances"] for lesson in lessons)])
        self.states = torch.cat([self.states, *(lesson["states"] for lesson in lessons)])

    def number(self, lesson: Lesson) -> Indices:
        """The numbers of a lesson's sentences. Variations get new ones."""
        if len(lesson["rows"]) == 0:
            return lesson["sentences"].cpu().numpy()
        first = len(self.lengths)
        self.lengths = np.concatenate([self.lengths, lesson["lengths"].cpu().numpy()])
        self.group_ids = np.pad(
            self.group_ids, (0, len(self.lengths) - first), constant_values=len(self.groups) - 1
        )
        self.groups[-1]["letters"] += len(lesson["rows"])
        return np.arange(first, len(self.lengths))

    def sum_states(self, keys: torch.Tensor, count: int) -> tuple[torch.Tensor, torch.Tensor]:
        """The teacher's states in real sentences, summed by each word's key, and the count in each sum."""
        sums = torch.zeros(count, STATE_WIDTH + 1, device=self.device)
        taught = np.flatnonzero((self.taught_starts > 0) & (self.group_ids < len(self.groups) - 1))
        for lot in self.deal(taught, 65536, np.random.default_rng(0)):
            batch = self.batch(lot, self.device)
            sums.index_add_(
                0, keys[batch.words.flatten()], functional.pad(batch.states.flatten(0, 1), (0, 1), value=1)
            )
        return sums[:, :-1], sums[:, -1]

    def draw(self, passes: Mapping[str, float], rng: np.random.Generator) -> Indices:
        drawn = super().draw(passes, rng)
        labelled: Indices = drawn[~self.has_kind("plain")[drawn] | (self.taught_starts[drawn] > 0)]
        return labelled

    def padded_length(self, lengths: Indices) -> Indices:
        """Padding would leak into the backward LSTM, so a lot holds one length."""
        return lengths

    def rows_in(self, chosen: Indices) -> tuple[torch.Tensor, torch.Tensor]:
        """The rows of some sentences, one after another, and their lengths."""
        starts, lengths = torch.from_numpy(np.stack([self.starts[chosen], self.lengths[chosen]])).to(
            self.device
        )
        sentences, steps = spread(lengths)
        return rows_of(self.letters, starts[sentences] + steps), lengths

    def batch(self, lot: Indices, device: torch.device) -> WordBatch:  # type: ignore[override]
        starts, taught = torch.from_numpy(np.stack([self.starts[lot], self.taught_starts[lot]])).to(device)
        steps = torch.arange(self.lengths[lot[0]], device=device)[:, None]
        return self.batch_of(rows_of(self.letters, steps + starts), (steps + taught) * (taught > 0))

    def batch_of(self, rows: torch.Tensor, taught: torch.Tensor) -> WordBatch:
        """`taught` has each token's place among those that the teacher labelled."""
        words = words_in(rows)
        features, options = rows_of(self.words, words).tensor_split([-3 * self.options], -1)
        options = torch.unflatten(options, -1, (self.options, 3))
        capitals, commas, gaps, right = rows[..., CAPITAL_LABEL:].unbind(-1)
        packed = (options[..., 2] - 1).clamp(min=0)
        return WordBatch(
            words,
            torch.cat([features, rows[..., GAP_FEATURE, None]], -1),
            capitals,
            commas,
            gaps,
            right[..., None] >> torch.arange(self.options, device=self.device) & 1 > 0,
            options[..., :2],
            options[..., 2] > 0,
            packed & 1,
            (packed >> 1) * self.description["costStep"],
            self.taught[taught].float(),
            self.states[taught] / STATE_SCALE,
        )
