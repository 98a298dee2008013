"""The chooser: the tagger's network, a word at a time, with a table of readings."""

from collections.abc import Mapping
from typing import Any

import torch

from ..tagger import Network, Shape
from .decisions import FLAGS, QUERY, Decisions
from .examples import WordBatch

QUERY_WIDTH = 20
# After the word's vector: its last two and four letters, its first two, its spelling's end, its class, and small facts.
OTHER_WIDTHS = (12, 12, 8, 12, 8, 6, 4, 3, 3)


class Chooser(Network):
    def __init__(self, described: Mapping[str, Any], vector: int, hidden: int, layers: int, dropout: float) -> None:
        shape = Shape(hidden, layers, dropout, word_dropout=0.08, widths=(vector, *OTHER_WIDTHS), lexical=(0,))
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
