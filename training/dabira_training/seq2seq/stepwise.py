"""A linear layer for a loop over time.

Autograd would write and add a whole gradient of the weights at every step. Here the steps keep their inputs,
and the gradient is one product at the end.
"""

from typing import Any

import torch
from torch import Tensor, nn


class Biases(torch.autograd.Function):
    """The bias of each step. Its gradient is that of each step's output, from which the weights' follows."""

    @staticmethod
    def forward(
        ctx: Any, weight: Tensor, bias: Tensor, inputs: list[Tensor], steps: int, rows: int
    ) -> Tensor:
        ctx.inputs = inputs
        return bias.expand(steps, rows, -1)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        outputs = gradients[0].flatten(0, 1)
        return outputs.T @ torch.cat(ctx.inputs), outputs.sum(0), None, None, None


class Stepwise:
    """Equal to `linear`, for exactly `steps` calls on `rows` rows."""

    def __init__(self, linear: nn.Module, steps: int, rows: int, dtype: torch.dtype) -> None:
        weight, bias = linear.parameters()
        self.weight = weight.detach().to(dtype).T
        self.inputs: list[Tensor] = []
        self.biases = Biases.apply(weight, bias.to(dtype), self.inputs, steps, rows).unbind()  # type: ignore[no-untyped-call]

    def __call__(self, state: Tensor) -> Tensor:
        self.inputs.append(state.detach())
        return torch.addmm(self.biases[len(self.inputs) - 1], state, self.weight)
