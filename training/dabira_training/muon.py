"""The Muon optimizer, for CPUs that have no bfloat16.

PyTorch's always orthogonalizes in bfloat16, which such a CPU emulates at a small fraction of its speed.
"""

import math
from collections.abc import Iterable

import torch

MOMENTUM = 0.95
# The Newton-Schulz iteration's coefficients and steps, as PyTorch has them.
LINEAR, CUBIC, QUINTIC, STEPS = 3.4445, -4.775, 2.0315, 5


def orthogonalize(matrix: torch.Tensor) -> torch.Tensor:
    is_tall = matrix.shape[0] > matrix.shape[1]
    wide: torch.Tensor = (matrix.T if is_tall else matrix) / matrix.norm().clamp(min=1e-7)
    for _ in range(STEPS):
        gram = wide @ wide.T
        wide = torch.addmm(wide, torch.addmm(gram, gram, gram, beta=CUBIC, alpha=QUINTIC), wide, beta=LINEAR)
    return wide.T if is_tall else wide


class FloatMuon(torch.optim.Muon):
    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for weight in group["params"]:
                momentum = self.state[weight].setdefault("momentum_buffer", torch.zeros_like(weight))
                momentum.lerp_(weight.grad, 1 - MOMENTUM)
                weight.mul_(1 - group["lr"] * group["weight_decay"])
                update = orthogonalize(weight.grad.lerp(momentum, MOMENTUM))
                # Scaled to the size of AdamW's steps, so that the two can share a rate.
                weight.sub_(update, alpha=group["lr"] * 0.2 * math.sqrt(max(weight.shape)))


def create_muon(
    weights: Iterable[torch.Tensor], rate: float, decay: float, has_bfloat16: bool
) -> torch.optim.Muon:
    return (torch.optim.Muon if has_bfloat16 else FloatMuon)(
        weights, rate, decay, adjust_lr_fn="match_rms_adamw"
    )
