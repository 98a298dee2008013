"""The training loop of every model. Its schedule follows the budget, so a run of any length ends annealed."""

import copy
import math
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, Protocol, cast

import numpy as np
import torch
from torch import nn

from .device import choose_device, compute_seconds
from .errors import TrainingError
from .examples import UNKNOWN, Indices
from .muon import create_muon
from .plan import Plan, Progress

__all__ = ["Plan", "Progress", "measure", "train"]

CHECKPOINT_SECONDS = 60
# The last share of the run draws by `Plan.final_mix`.
FINAL_SHARE = 0.2


class Data(Protocol):
    """Numbered examples. A batch is whatever the model takes, with `labels` that may be UNKNOWN."""

    dev: Indices

    def draw(self, passes: Mapping[str, float], rng: np.random.Generator) -> Indices: ...
    def deal(self, chosen: Indices, letters: int, rng: np.random.Generator) -> list[Indices]: ...
    def batch(self, lot: Indices, device: torch.device) -> Any: ...


def judge(model: nn.Module, batch: Any) -> tuple[torch.Tensor, torch.Tensor]:
    """A model's one duty: its summed loss on a batch, and its scores for the labels."""
    return cast(Callable[[Any], tuple[torch.Tensor, torch.Tensor]], model.judge)(batch)


def create_optimizers(model: nn.Module, plan: Plan) -> list[torch.optim.Optimizer]:
    optimizers: list[torch.optim.Optimizer] = []
    matrices = []
    if plan.optimizer == "muon":
        matrices = [weight for weight in model.get_submodule("layers").parameters() if weight.dim() == 2]
        optimizers = [create_muon(matrices, plan.rate, plan.weight_decay, choose_device()[1])]
    # A model may have some of its weights learn faster than the plan's rate.
    speed_of: Callable[[str], float] = getattr(model, "speed_of", lambda _: 1)
    rest: dict[float, list[nn.Parameter]] = {}
    for name, weight in model.named_parameters():
        if not any(weight is matrix for matrix in matrices):
            rest.setdefault(speed_of(name), []).append(weight)
    groups = [{"params": weights, "speed": speed} for speed, weights in rest.items()]
    adamw = torch.optim.AdamW(groups, plan.rate, (0.9, 0.98), weight_decay=plan.weight_decay, fused=True)
    return [*optimizers, adamw]


def stream(examples: Data, mix: Mapping[str, float], plan: Plan, step: int) -> Iterator[Indices]:
    rng = np.random.default_rng([plan.seed, step])
    while True:
        yield from examples.deal(examples.draw(mix, rng), plan.lot_letters, rng)


@torch.no_grad()
def measure(model: nn.Module, examples: Data, device: torch.device) -> tuple[float, float]:
    """The loss a letter on the dev rows, and the share of letters with a wrong label."""
    model.eval()
    loss = wrong = total = 0.0
    for lot in examples.deal(examples.dev, 8192, np.random.default_rng(0)):
        batch = examples.batch(lot, device)
        lot_loss, scores = judge(model, batch)
        known = batch.labels != UNKNOWN
        loss += lot_loss.item()
        wrong += (scores.argmax(-1) != batch.labels)[known].sum().item()
        total += known.sum().item()
    return loss / total, wrong / total


def train(model: nn.Module, examples: Data, plan: Plan, checkpoint: Path) -> Progress:
    """Trains until the budget is spent, going on from the checkpoint if there is one."""
    device, use_bfloat16 = choose_device()
    model.to(device).train()
    optimizers = create_optimizers(model, plan)
    progress, best = Progress(), None
    if checkpoint.exists():
        saved = torch.load(checkpoint, device)
        model.load_state_dict(saved["model"])
        for optimizer, state in zip(optimizers, saved["optimizers"], strict=True):
            optimizer.load_state_dict(state)
        progress, best = Progress(**saved["progress"]), saved.get("best")

    def save() -> None:
        states = [optimizer.state_dict() for optimizer in optimizers]
        aside = checkpoint.with_suffix(".part")
        torch.save(
            {"model": model.state_dict(), "optimizers": states, "progress": vars(progress), "best": best},
            aside,
        )
        aside.replace(checkpoint)

    clock = compute_seconds if plan.cpu_time else time.monotonic
    early = stream(examples, plan.mix, plan, progress.steps)
    final = stream(examples, {**plan.mix, **plan.final_mix}, plan, progress.steps + 1)
    checks = plan.checks if len(examples.dev) > 0 else 0
    saved_at = progress.seconds
    recent_loss = recent_letters = 0.0
    while (share := progress.share(plan)) < 1:
        began = clock()
        letters = 0
        # Read once a step, since reading makes the CPU wait for a GPU.
        sums = torch.zeros(2, device=device)
        while letters < (plan.lots_per_step - 0.5) * plan.lot_letters:
            batch = examples.batch(next(final if share > 1 - FINAL_SHARE else early), device)
            with torch.autocast(device.type, torch.bfloat16, use_bfloat16):
                loss, _ = judge(model, batch)
            torch.autograd.backward(loss / (plan.lots_per_step * plan.lot_letters))
            labels = batch.labels
            letters += labels.numel()
            sums += torch.stack([loss.detach(), (labels != UNKNOWN).sum()])
        nn.utils.clip_grad_norm_(model.parameters(), 1.0, foreach=True)
        for optimizer in optimizers:
            for group in optimizer.param_groups:
                group["lr"] = progress.rate(plan) * group.get("speed", 1)
            optimizer.step()
            optimizer.zero_grad()
        step_loss, known = sums.tolist()
        if not math.isfinite(step_loss):
            raise TrainingError(f"The loss is {step_loss} at step {progress.steps}. Try a lower rate.")
        recent_loss += step_loss
        recent_letters += known
        progress.seconds += clock() - began
        progress.steps += 1
        progress.letters += letters

        train_loss = recent_loss / max(1, recent_letters)
        is_check = int(min(1, progress.share(plan)) * checks) > int(share * checks)
        if is_check:
            with torch.autocast(device.type, torch.bfloat16, use_bfloat16):
                dev_loss, _ = measure(model, examples, device)
            if all(dev_loss < point["dev"] for point in progress.curve):
                best = copy.deepcopy(model.state_dict())
            progress.curve.append({"seconds": progress.seconds, "train": train_loss, "dev": dev_loss})
            model.train()
        is_due = progress.seconds - saved_at > CHECKPOINT_SECONDS or progress.share(plan) >= 1
        if is_due or is_check or sys.stderr.isatty():
            report(progress, plan, train_loss)
        if is_due or is_check:
            recent_loss = recent_letters = 0
        if is_due:
            save()
            saved_at = progress.seconds

    if best is not None:
        model.load_state_dict(best)
    elif len(examples.dev) > 0:
        dev_loss, wrong = measure(model, examples, device)
        print(f"dev: loss {dev_loss:.4f}, {wrong:.2%} of letters wrong", file=sys.stderr)
    return progress


def report(progress: Progress, plan: Plan, loss: float) -> None:
    share = min(1, progress.share(plan))
    line = (
        f"{share:4.0%}  {progress.seconds / 60:5.1f} min  step {progress.steps}  loss {loss:.4f}  "
        f"{progress.letters / progress.seconds:,.0f} letters/s"
    )
    print(line, end="\r" if sys.stderr.isatty() and share < 1 else "\n", file=sys.stderr, flush=True)
