"""A Transformer with sinusoidal positions. It normalizes before each block, which needs little warm-up."""

import math
from dataclasses import dataclass
from typing import cast

import torch
from torch import Tensor, nn

from .model import Dropout, Seq2Seq


@dataclass(frozen=True)
class TransformerShape:
    width: int
    layers: int
    heads: int
    feed_forward: int
    dropout: float = 0.1
    label_smoothing: float = 0
    # Draw the embeddings and the output layer uniformly from ± this.
    uniform_init: float | None = None


class Attention(nn.Module):
    def __init__(self, shape: TransformerShape) -> None:
        super().__init__()
        self.heads, self.size = shape.heads, shape.width // shape.heads
        self.norm = nn.LayerNorm(shape.width)
        self.query, self.key, self.value, self.output = (
            nn.Linear(shape.width, shape.width) for _ in range(4)
        )

    def by_head(self, state: Tensor) -> Tensor:
        return state.reshape(state.shape[0], -1, self.heads, self.size).transpose(1, 2)

    def remember(self, state: Tensor) -> list[Tensor]:
        """Keys and values, as [row, head, time, size]."""
        return [self.by_head(self.key(state)), self.by_head(self.value(state))]

    def forward(self, state: Tensor, keys: Tensor, values: Tensor, mask: Tensor | None = None) -> Tensor:
        queries = self.by_head(self.query(state))
        # A CPU compiles each shape of a bfloat16 product, and these come in too many shapes to repay it.
        with torch.autocast("cpu", enabled=False):
            scores = queries.float() @ keys.float().transpose(2, 3) * self.size**-0.5
            mixed = (scores if mask is None else scores + mask).softmax(-1) @ values.float()
        result: Tensor = self.output(mixed.transpose(1, 2).flatten(2))
        return result


class Layer(nn.Module):
    def __init__(self, shape: TransformerShape, drop: Dropout, reads_source: bool) -> None:
        super().__init__()
        self.drop = drop
        self.own = Attention(shape)
        if reads_source:
            self.source = Attention(shape)
        self.feed_forward = nn.Sequential(
            nn.LayerNorm(shape.width),
            nn.Linear(shape.width, shape.feed_forward),
            nn.ReLU(),
            nn.Linear(shape.feed_forward, shape.width),
        )

    def forward(
        self, state: Tensor, memory: list[Tensor], past: list[Tensor], mask: Tensor | None = None
    ) -> tuple[Tensor, list[Tensor]]:
        """The new state, and the keys and values of `past` with those of these positions."""
        normed = self.own.norm(state)
        cache = self.own.remember(normed)
        if past:
            cache = [torch.cat(both, 2) for both in zip(past, cache, strict=True)]
        state = state + self.drop(self.own(normed, *cache, mask))
        if memory:
            state = state + self.drop(self.source(self.source.norm(state), *memory))
        return state + self.drop(self.feed_forward(state)), cache


class Transformer(Seq2Seq):
    frequencies: Tensor

    def __init__(self, shape: TransformerShape, sources: int, targets: int) -> None:
        super().__init__()
        width = shape.width
        self.label_smoothing = shape.label_smoothing
        self.drop = Dropout(shape.dropout)
        self.source_embedding = nn.Embedding(sources, width)
        self.target_embedding = nn.Embedding(targets, width)
        self.encoder = nn.ModuleList(Layer(shape, self.drop, False) for _ in range(shape.layers))
        self.decoder = nn.ModuleList(Layer(shape, self.drop, True) for _ in range(shape.layers))
        self.encoder_norm, self.decoder_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.output = nn.Linear(width, targets)
        self.scale = math.sqrt(width)
        for embedding in (self.source_embedding, self.target_embedding):
            # Once scaled, a letter is as loud as its position.
            nn.init.normal_(embedding.weight, std=(2 * width) ** -0.5)
        if shape.uniform_init:
            for layer in (self.source_embedding, self.target_embedding, self.output):
                nn.init.uniform_(layer.weight, -shape.uniform_init, shape.uniform_init)
        self.register_buffer("frequencies", 10_000 ** -(torch.arange(0, width, 2) / width), persistent=False)

    def embed(self, embedding: nn.Embedding, tokens: Tensor, positions: Tensor | None = None) -> Tensor:
        if positions is None:
            positions = torch.arange(tokens.shape[1], device=tokens.device)
        angles = positions.float()[:, None] * self.frequencies
        state: Tensor = self.drop(embedding(tokens) * self.scale + torch.cat([angles.sin(), angles.cos()], 1))
        return state

    def start(self, source: Tensor) -> tuple[list[Tensor], list[Tensor]]:
        state = self.embed(self.source_embedding, source)
        for layer in self.encoder:
            state, _ = layer(state, [], [])
        state = self.encoder_norm(state)
        memory = [part for layer in self.decoder for part in cast(Layer, layer).source.remember(state)]
        return memory, [part[:, :, :0] for part in memory]

    def decode(
        self, state: Tensor, memory: list[Tensor], past: list[Tensor], mask: Tensor | None = None
    ) -> tuple[Tensor, list[Tensor]]:
        caches = []
        for depth, layer in enumerate(self.decoder):
            its = slice(2 * depth, 2 * depth + 2)
            state, cache = layer(state, memory[its], past[its], mask)
            caches += cache
        return self.output(self.decoder_norm(state)), caches

    def step(
        self, token: Tensor, position: Tensor, memory: list[Tensor], state: list[Tensor]
    ) -> tuple[Tensor, list[Tensor]]:
        scores, caches = self.decode(
            self.embed(self.target_embedding, token[:, None], position), memory, state
        )
        return scores[:, 0], caches

    def forward(self, source: Tensor, previous: Tensor) -> Tensor:
        length = previous.shape[1]
        future = torch.full((length, length), -math.inf, device=source.device).triu(1)
        return self.decode(self.embed(self.target_embedding, previous), self.start(source)[0], [], future)[0]
