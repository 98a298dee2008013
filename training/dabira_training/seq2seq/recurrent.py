"""A bidirectional LSTM or GRU encoder, and a decoder with Bahdanau's additive attention."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

import torch
from torch import Tensor, nn

from .model import Dropout, Seq2Seq
from .stepwise import Stepwise

Linear = Callable[[Tensor], Tensor]


@dataclass(frozen=True)
class RecurrentShape:
    cell: Literal["lstm", "gru"]
    embedding: int
    # Of each direction.
    encoder_hidden: int
    hidden: int
    layers: int
    dropout: float = 0.1
    # The chance that a training step reads the true token, and not the model's own last guess.
    teacher_forcing: float = 1


class Recurrent(Seq2Seq):
    def __init__(self, shape: RecurrentShape, sources: int, targets: int) -> None:
        super().__init__()
        self.shape = shape
        hidden, context = shape.hidden, 2 * shape.encoder_hidden
        self.drop = Dropout(shape.dropout)
        self.source_embedding = nn.Embedding(sources, shape.embedding)
        self.target_embedding = nn.Embedding(targets, shape.embedding)
        layer, gates = (nn.LSTM, 4) if shape.cell == "lstm" else (nn.GRU, 3)
        self.encoder = nn.ModuleList(
            layer(width, shape.encoder_hidden, bidirectional=True)
            for width in [shape.embedding] + [context] * (shape.layers - 1)
        )
        self.bridge = nn.Linear(context, shape.layers * hidden)
        self.key = nn.Linear(context, hidden, bias=False)
        self.energy = nn.Parameter(torch.randn(hidden) * 2 * hidden**-0.5)
        # What each step applies: the attention's query, then each cell's input and recurrent weights.
        self.linears = nn.ModuleList([nn.Linear(hidden, hidden)])
        for width in [shape.embedding + context] + [hidden] * (shape.layers - 1):
            self.linears.extend([nn.Linear(width, gates * hidden), nn.Linear(hidden, gates * hidden)])
        self.output = nn.Linear(hidden + context, targets)

    def start(self, source: Tensor) -> tuple[list[Tensor], list[Tensor]]:
        values = self.source_embedding(source.T)
        for layer in self.encoder:
            values = layer(self.drop(values))[0]
        half = self.shape.encoder_hidden
        last = torch.cat([values[-1, :, :half], values[0, :, half:]], 1)
        state = list(self.bridge(last).tanh().split(self.shape.hidden, 1))
        if self.shape.cell == "lstm":
            state += [torch.zeros_like(part) for part in state]
        values = self.drop(values.transpose(0, 1).to(state[0].dtype).contiguous())
        return [self.key(values), values], state

    def advance(
        self, token: Tensor, memory: list[Tensor], state: list[Tensor], linears: Sequence[Linear]
    ) -> tuple[Tensor, list[Tensor]]:
        (keys, values), layers, size = memory, self.shape.layers, self.shape.hidden
        energies = (keys + linears[0](state[layers - 1])[:, None]).tanh() @ self.energy
        context = (energies.softmax(1)[:, :, None] * values).sum(1)
        below = torch.cat([self.drop(self.target_embedding(token).to(context.dtype)), context], 1)
        state = list(state)
        for depth in range(layers):
            new, old = linears[2 * depth + 1](below), linears[2 * depth + 2](state[depth])
            if self.shape.cell == "lstm":
                enter, keep, candidate, show = torch.split(new + old, size, 1)
                cell = keep.sigmoid() * state[layers + depth] + enter.sigmoid() * candidate.tanh()
                state[depth], state[layers + depth] = show.sigmoid() * cell.tanh(), cell
            else:
                (new_gates, new), (old_gates, old) = (torch.split(part, 2 * size, 1) for part in (new, old))
                reset, keep = torch.split((new_gates + old_gates).sigmoid(), size, 1)
                candidate = (new + reset * old).tanh()
                state[depth] = candidate + keep * (state[depth] - candidate)
            below = self.drop(state[depth])
        return self.output(torch.cat([below, context], 1)), state

    def step(
        self, token: Tensor, position: Tensor, memory: list[Tensor], state: list[Tensor]
    ) -> tuple[Tensor, list[Tensor]]:
        return self.advance(token, memory, state, list(self.linears))

    def forward(self, source: Tensor, previous: Tensor) -> Tensor:
        memory, state = self.start(source)
        rows, steps = previous.shape
        linears: list[Linear] = list(self.linears)
        if self.training:
            linears = [Stepwise(linear, steps, rows, state[0].dtype) for linear in self.linears]
        guesses = (torch.rand(steps) >= (self.shape.teacher_forcing if self.training else 1)).tolist()
        scores: list[Tensor] = []
        for token, guess in zip(previous.T, guesses, strict=True):
            read = scores[-1].argmax(1) if scores and guess else token
            step_scores, state = self.advance(read, memory, state, linears)
            scores.append(step_scores)
        return torch.stack(scores, 1)
