"""Has a teacher label plain text, for as long as its budget lasts."""

import sys
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from ..device import choose_device, compute_seconds
from ..examples import Indices
from .examples import GAPS, STATE_WIDTH, TAUGHT_FILE, WordExamples
from .network import Chooser
from .teacher import Teacher

LOT_TOKENS = 768
# Sentences are dealt so many at a time, and saved after each round.
ROUND = 4000
# A short sentence costs the teacher about this many tokens more than it has.
OVERHEAD = 3


@torch.no_grad()
def by_doubt(examples: WordExamples, draft: Chooser) -> Indices:
    """The plain sentences, starting with those where a draft is least sure, for their length."""
    device = next(draft.eval().parameters()).device
    plain = np.flatnonzero(examples.is_plain)
    doubts = np.zeros(len(examples.lengths))
    for lot in examples.deal(plain, 8192, np.random.default_rng(0)):
        chances = draft.chances(examples.batch(lot, device))[..., 2 + GAPS :]
        doubts[lot] = torch.special.entr(chances).sum((0, 2)).cpu().numpy()
    order: Indices = plain[np.argsort(-doubts[plain] / (examples.lengths[plain] + OVERHEAD))]
    return order


def save_aside(path: Path, **arrays: np.typing.ArrayLike) -> None:
    with (aside := path.with_suffix(".part")).open("wb") as file:
        np.savez(file, allow_pickle=False, **arrays)
    aside.replace(path)


def quicken(teacher: Teacher) -> None:
    """Without bfloat16, 8-bit products are twice as fast."""
    with warnings.catch_warnings(action="ignore"):
        torch.backends.quantized.engine = "onednn"
        config = {torch.nn.Linear: torch.ao.quantization.per_channel_dynamic_qconfig}
        torch.ao.quantization.quantize_dynamic(teacher.encoder, config, inplace=True)  # type: ignore[no-untyped-call]


def find_basis(states: torch.Tensor) -> torch.Tensor:
    """What shortens a state to its main directions: a matrix, then a row to subtract first."""
    mean = states.mean(0)
    strengths, directions = torch.linalg.eigh((states - mean).T.cov())
    # Half whitened, so that the weaker directions still count.
    kept = directions[:, -STATE_WIDTH:] / strengths[-STATE_WIDTH:].clamp(min=1e-6) ** 0.25
    kept = torch.nn.functional.pad(kept, (0, STATE_WIDTH - kept.shape[1]))
    return torch.cat([kept.T / ((states - mean) @ kept).std(), mean[None]])


@torch.no_grad()
def label_plain(teacher: Teacher, examples: WordExamples, order: Indices, minutes: float) -> None:
    """Writes the teacher's chances and states for each token. It resumes."""
    device, use_bfloat16 = choose_device()
    teacher.to(device).eval()
    if device.type == "cpu" and not use_bfloat16:
        quicken(teacher)
    path = examples.folder / TAUGHT_FILE
    columns: dict[str, list[NDArray[Any]]] = {"sentences": [], "chances": [], "states": []}
    basis, seconds = None, 0.0
    if path.exists():
        saved = np.load(path)
        columns = {name: [saved[name]] for name in columns}
        basis, seconds = torch.from_numpy(saved["basis"]), float(saved["seconds"])
    left = order[examples.taught_starts[order] == 0]
    began = compute_seconds() - seconds
    for first in range(0, len(left), ROUND):
        if compute_seconds() - began >= 60 * minutes:
            break
        found = []
        for lot in examples.deal(left[first : first + ROUND], LOT_TOKENS, np.random.default_rng(0)):
            batch = examples.batch(lot, device)
            with torch.autocast(device.type, torch.bfloat16, use_bfloat16):
                state = teacher(batch).float()
            chances = teacher.decisions.chances(teacher.output(state), batch)
            columns["sentences"].append(lot)
            columns["chances"].append(chances.transpose(0, 1).flatten(0, 1).half().cpu().numpy())
            found.append(state.transpose(0, 1).flatten(0, 1).cpu())
        states = torch.cat(found)
        basis = find_basis(states) if basis is None else basis
        columns["states"].append(((states - basis[-1]) @ basis[:-1].T).half().numpy())
        seconds = compute_seconds() - began
        joined = {name: np.concatenate(parts) for name, parts in columns.items()}
        save_aside(path, **joined, basis=basis.numpy(), seconds=seconds)
        print(f"{seconds / 60:5.1f} min  {len(joined['states']):,} tokens labelled", file=sys.stderr)
