"""What the training loop and the export need of an encoder-decoder."""

from abc import ABC, abstractmethod

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..examples import UNKNOWN
from .pairs import Batch

MASK_POOL = 2**22


class Dropout(nn.Module):
    """Cuts each mask from one long random one. On a CPU, drawing a new mask costs as much as a layer."""

    pool: Tensor

    def __init__(self, share: float) -> None:
        super().__init__()
        self.share = share
        self.register_buffer("pool", torch.empty(0), persistent=False)

    def forward(self, state: Tensor) -> Tensor:
        if not self.training or self.share == 0:
            return state
        size = state.numel()
        if len(self.pool) < 2 * size:
            ones = torch.ones(max(MASK_POOL, 2 * size), dtype=torch.bfloat16, device=state.device)
            self.pool = functional.dropout(ones, self.share)
        start = int(torch.randint(len(self.pool) - size, ()))
        return state * self.pool[start : start + size].view(state.shape)


class Seq2Seq(nn.Module, ABC):
    """`forward(source, previous)` scores every position of known targets; `start` and `step` decode."""

    label_smoothing = 0.0

    @abstractmethod
    def start(self, source: Tensor) -> tuple[list[Tensor], list[Tensor]]:
        """The memory, which every step reads, and the first state. All have their rows first."""

    @abstractmethod
    def step(
        self, token: Tensor, position: Tensor, memory: list[Tensor], state: list[Tensor]
    ) -> tuple[Tensor, list[Tensor]]:
        """The scores of the next token, and the next state."""

    def judge(self, batch: Batch) -> tuple[Tensor, Tensor]:
        scores = self(batch.source, batch.previous).float()
        loss = functional.cross_entropy(
            scores.flatten(0, 1),
            batch.labels.flatten(),
            ignore_index=UNKNOWN,
            reduction="sum",
            label_smoothing=self.label_smoothing if self.training else 0,
        )
        return loss, scores
