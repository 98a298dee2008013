"""The chooser: the tagger's network, a word at a time, with a table of readings."""

from collections.abc import Mapping
from typing import Any

import torch
from torch import nn

from ..tagger import Network, Shape
from .decisions import FLAGS, QUERY, Decisions
from .examples import WordBatch, WordExamples
from .lessons import STATE_WIDTH

QUERY_WIDTH = 20
# The widths of the features after the word's vector, in the order of `wordFeatures` in @dabira/neural.
OTHER_WIDTHS = (12, 12, 8, 12, 8, 6, 4, 3, 3)
# What it counts for to match the teacher's states, which say far more of a word than its decisions do.
STATE_WEIGHT = 0.7


class Chooser(Network):
    def __init__(
        self, described: Mapping[str, Any], vector: int, hidden: int, layers: int, dropout: float
    ) -> None:
        shape = Shape(
            hidden, layers, dropout, word_dropout=0.08, widths=(vector, *OTHER_WIDTHS), lexical=(0,)
        )
        super().__init__(shape, described["sizes"], QUERY + QUERY_WIDTH)
        self.decisions = Decisions(described["readingRows"], QUERY_WIDTH)
        self.as_teacher = nn.Linear(2 * hidden, STATE_WIDTH)
        with torch.no_grad():
            self.output.bias[FLAGS] = -4
            # A rare hash that kept its first, random vector would be noise.
            for table in self.embeddings[1:5]:
                table *= 0.2

    def judge(self, batch: WordBatch) -> tuple[torch.Tensor, torch.Tensor]:
        state = self.encode(batch.features)
        loss, options = self.decisions.judge(self.output(state).float(), batch)
        errors = (self.as_teacher(state) - batch.states).square().mean(-1)
        return loss + STATE_WEIGHT * (errors * batch.states.any(-1)).sum(), options

    def chances(self, batch: WordBatch) -> torch.Tensor:
        return self.decisions.chances(self(batch.features), batch)


@torch.no_grad()
def start_vectors(chooser: Chooser, examples: WordExamples) -> None:
    """Starts the word vectors from the teacher's states, so that words of a kind start near each other."""
    vectors = chooser.embeddings[0]
    sums, counts = examples.sum_states(examples.words[:, 0].long() & 0xFFFF, len(vectors))
    if not counts.any():
        return
    # A state that was seen once is trusted less.
    means = (sums / (counts[:, None] + 0.5)).cpu()
    _, _, directions = torch.linalg.svd(means, full_matrices=False)
    projected = means @ directions[: vectors.shape[1]].T
    vectors[:, : projected.shape[1]] += 0.45 * projected / projected.std()
