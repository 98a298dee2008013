"""The chooser: the tagger's network, a word at a time, with a table of readings."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch

from ..tagger import Network, Shape
from .decisions import FLAGS, QUERY, Decisions
from .examples import STATES_FILE, WordBatch, WordExamples

QUERY_WIDTH = 20
# The widths of the features after the word's vector, in the order of `wordFeatures` in @dabira/neural.
OTHER_WIDTHS = (12, 12, 8, 12, 8, 6, 4, 3, 3)


class Chooser(Network):
    def __init__(
        self, described: Mapping[str, Any], vector: int, hidden: int, layers: int, dropout: float
    ) -> None:
        shape = Shape(
            hidden, layers, dropout, word_dropout=0.08, widths=(vector, *OTHER_WIDTHS), lexical=(0,)
        )
        super().__init__(shape, described["sizes"], QUERY + QUERY_WIDTH)
        self.decisions = Decisions(described["readingRows"], QUERY_WIDTH)
        with torch.no_grad():
            self.output.bias[FLAGS] = -4
            # A rare hash that kept its first, random vector would be noise.
            for table in self.embeddings[1:5]:
                table *= 0.2

    def judge(self, batch: WordBatch) -> tuple[torch.Tensor, torch.Tensor]:
        return self.decisions.judge(self(batch.features), batch)

    def chances(self, batch: WordBatch) -> torch.Tensor:
        return self.decisions.chances(self(batch.features), batch)


@torch.no_grad()
def start_vectors(chooser: Chooser, examples: WordExamples) -> None:
    """Starts the word vectors from the teacher's states, so that words of a kind start near each other."""
    if not (path := examples.folder / STATES_FILE).exists():
        return
    sums = torch.from_numpy(np.load(path)["sums"])
    counts = sums[:, -1:]
    means = sums[:, :-1] / counts.clamp(min=1)
    known = means[counts[:, 0] > 0]
    scaled = (means - known.mean(0)) / known.std(0)
    vectors = chooser.embeddings[0]
    _, strengths, directions = torch.linalg.svd(scaled[counts[:, 0] > 0], full_matrices=False)
    width = min(vectors.shape[1], len(strengths))
    # Half whitened, so that the weaker directions still count. A state that was seen once is trusted less.
    projected = scaled @ directions[:width].T / strengths[:width].sqrt() * counts / (counts + 0.5)
    vectors[:, :width] += 0.45 * projected / projected.std()
