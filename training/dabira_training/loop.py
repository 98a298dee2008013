"""The training loop. Its schedule follows the budget, so a run of any length ends annealed."""

import sys
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import torch

from .examples import UNKNOWN, Examples, Indices
from .tagger import Tagger

CHECKPOINT_SECONDS = 60
WARM_UP_STEPS = 60
# The rate is flat, and falls to nothing over this share of the run.
DECAY_SHARE = 0.7
# The last share of the run draws by `Plan.final_mix`.
FINAL_SHARE = 0.2
# One step sums lots of several lengths, so that it is not all names or all long sentences.
LOTS_PER_STEP = 3


@dataclass(frozen=True)
class Plan:
    minutes: float
    # With this, the run is the same on every machine that finishes it within `minutes`.
    steps: int | None = None
    seed: int = 1
    rate: float = 1e-2
    weight_decay: float = 0.05
    lot_letters: int = 2048
    mix: Mapping[str, float] = field(default_factory=dict)
    final_mix: Mapping[str, float] = field(default_factory=dict)


@dataclass
class Progress:
    seconds: float = 0
    steps: int = 0
    letters: int = 0

    def share(self, plan: Plan) -> float:
        by_time = self.seconds / (60 * plan.minutes)
        return self.steps / plan.steps if plan.steps and by_time < 1 else by_time


def choose_device() -> tuple[torch.device, bool]:
    """The device, and whether bfloat16 is fast on it."""
    if torch.cuda.is_available():
        return torch.device("cuda"), torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.device("cpu"), torch.cpu._is_avx512_bf16_supported()


def create_optimizers(model: Tagger, plan: Plan) -> list[torch.optim.Optimizer]:
    matrices = [weight for weight in model.layers.parameters() if weight.dim() == 2]
    rest = [weight for weight in model.parameters() if not any(weight is matrix for matrix in matrices)]
    return [
        torch.optim.Muon(matrices, plan.rate, plan.weight_decay, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(rest, plan.rate, (0.9, 0.98), weight_decay=plan.weight_decay, fused=True),
    ]


def stream(examples: Examples, mix: Mapping[str, float], plan: Plan, step: int) -> Iterator[Indices]:
    rng = np.random.default_rng([plan.seed, step])
    while True:
        yield from examples.deal(examples.draw(mix, rng), plan.lot_letters, rng)


@torch.no_grad()
def measure(model: Tagger, examples: Examples, device: torch.device) -> tuple[float, float]:
    """The loss a letter on the dev rows, and the share of letters with a wrong label."""
    model.eval()
    loss = wrong = total = 0.0
    for lot in examples.deal(examples.dev, 8192, np.random.default_rng(0)):
        batch = examples.batch(lot, device)
        lot_loss, scores = model.judge(batch)
        known = batch.labels != UNKNOWN
        loss += lot_loss.item()
        wrong += (scores.argmax(-1) != batch.labels)[known].sum().item()
        total += known.sum().item()
    return loss / total, wrong / total


def train(model: Tagger, examples: Examples, plan: Plan, checkpoint: Path) -> Progress:
    """Trains until the budget is spent, going on from the checkpoint if there is one."""
    device, use_bfloat16 = choose_device()
    model.to(device).train()
    optimizers = create_optimizers(model, plan)
    progress = Progress()
    if checkpoint.exists():
        saved = torch.load(checkpoint, device)
        model.load_state_dict(saved["model"])
        for optimizer, state in zip(optimizers, saved["optimizers"], strict=True):
            optimizer.load_state_dict(state)
        progress = Progress(**saved["progress"])

    def save() -> None:
        states = [optimizer.state_dict() for optimizer in optimizers]
        aside = checkpoint.with_suffix(".part")
        torch.save({"model": model.state_dict(), "optimizers": states, "progress": vars(progress)}, aside)
        aside.replace(checkpoint)

    early = stream(examples, plan.mix, plan, progress.steps)
    final = stream(examples, {**plan.mix, **plan.final_mix}, plan, progress.steps + 1)
    began = time.monotonic() - progress.seconds
    saved_at = progress.seconds
    recent_loss = recent_letters = 0.0
    while (share := progress.share(plan)) < 1:
        letters = 0
        while letters < (LOTS_PER_STEP - 0.5) * plan.lot_letters:
            batch = examples.batch(next(final if share > 1 - FINAL_SHARE else early), device)
            with torch.autocast(device.type, torch.bfloat16, use_bfloat16):
                loss, _ = model.judge(batch)
            torch.autograd.backward(loss / (LOTS_PER_STEP * plan.lot_letters))
            letters += batch.labels.numel()
            recent_loss += loss.item()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        rate = plan.rate * min(1, (progress.steps + 1) / WARM_UP_STEPS, (1 - share) / DECAY_SHARE)
        for optimizer in optimizers:
            for group in optimizer.param_groups:
                group["lr"] = rate
            optimizer.step()
            optimizer.zero_grad()

        progress = Progress(time.monotonic() - began, progress.steps + 1, progress.letters + letters)
        recent_letters += letters
        is_due = progress.seconds - saved_at > CHECKPOINT_SECONDS or progress.share(plan) >= 1
        if is_due or sys.stderr.isatty():
            report(progress, plan, recent_loss / recent_letters)
        if is_due:
            save()
            saved_at, recent_loss, recent_letters = progress.seconds, 0, 0

    if len(examples.dev) > 0:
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
