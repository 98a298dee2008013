"""The network: an embedding for each feature, residual BiLSTM layers, and a score for each label."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import nn
from torch.nn import functional

from .examples import UNKNOWN, Batch


@dataclass(frozen=True)
class Shape:
    hidden: int = 192
    layers: int = 3
    dropout: float = 0.1
    # Hiding a word's vector makes the network read its letters, as it must for a word that it has not met.
    word_dropout: float = 0.15
    # Each feature's embedding. A transliterator's are symbol, mark, word and word class.
    widths: Sequence[int] = (56, 8, 48, 16)
    # The features that name a word.
    lexical: Sequence[int] = (2,)


class Network(nn.Module):
    def __init__(self, shape: Shape, sizes: Sequence[int], columns: int) -> None:
        super().__init__()
        self.shape = shape
        self.embeddings = nn.ParameterList(
            torch.randn(size, width) * (0.05 if feature in shape.lexical else 0.7)
            for feature, (size, width) in enumerate(zip(sizes, shape.widths, strict=True))
        )
        inputs = [sum(shape.widths)] + [2 * shape.hidden] * (shape.layers - 1)
        self.layers = nn.ModuleList(nn.LSTM(width, shape.hidden, bidirectional=True) for width in inputs)
        self.output = nn.Linear(2 * shape.hidden, columns)

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        scores: torch.Tensor = self.output(self.encode(features))
        return scores.float()

    def encode(self, features: torch.Tensor) -> torch.Tensor:
        ids = list(features.unbind(-1))
        for word in self.shape.lexical if self.training else ():
            # Drawn by the word's id, so that all of its letters lose it together.
            hidden = torch.rand(64, features.shape[1], device=features.device) < self.shape.word_dropout
            ids[word] = ids[word].masked_fill(hidden.gather(0, ids[word] % 64), 0)
        pairs = zip(ids, self.embeddings, strict=True)
        state = torch.cat([functional.embedding(its, table) for its, table in pairs if table.numel()], -1)
        for depth, layer in enumerate(self.layers):
            # On a GPU, autocast would run an LSTM in float16, where small gradients vanish.
            with torch.autocast("cuda", enabled=False):
                output = layer(self.drop(state))[0]
            state = state + output if depth else output
        return self.drop(state)

    def drop(self, state: torch.Tensor) -> torch.Tensor:
        """Dropout with one mask for all of an example's letters, which is far cheaper to draw."""
        return state * functional.dropout(torch.ones_like(state[:1]), self.shape.dropout, self.training)


class Tagger(Network):
    forbidden: torch.Tensor

    def __init__(
        self, shape: Shape, sizes: Sequence[int], allowed: Sequence[Sequence[int]], columns: int
    ) -> None:
        # The last column is the flag: a capital in Tajik, a half-space in Farsi.
        super().__init__(shape, sizes, columns + 1)
        # Flags are rare, and a corpus with no capitals never trains this column.
        nn.init.constant_(self.output.bias[-1], -4)
        forbidden = torch.full((len(allowed), columns), -1e4)
        for symbol, its_columns in enumerate(allowed):
            forbidden[symbol, list(its_columns)] = 0
        self.register_buffer("forbidden", forbidden, persistent=False)

    def judge(self, batch: Batch) -> tuple[torch.Tensor, torch.Tensor]:
        """The summed loss on a batch, and the scores of the labels."""
        scores = self(batch.features)
        labels = scores[..., :-1] + self.forbidden[batch.features[..., 0]]
        loss = functional.cross_entropy(
            labels.flatten(0, 1), batch.labels.flatten(), ignore_index=UNKNOWN, reduction="sum"
        )
        flag_loss = functional.binary_cross_entropy_with_logits(
            scores[..., -1], (batch.flags == 1).float(), (batch.flags != UNKNOWN).float(), reduction="sum"
        )
        return loss + flag_loss / 2, labels
