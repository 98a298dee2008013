"""Has a teacher label plain text, for as long as its budget lasts."""

import sys
import warnings
from pathlib import Path

import numpy as np
import torch

from ..device import choose_device, compute_seconds
from ..examples import Indices
from .examples import GAPS, STATES_FILE, TAUGHT_FILE, WordExamples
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


@torch.no_grad()
def label_plain(teacher: Teacher, examples: WordExamples, order: Indices, minutes: float) -> None:
    """Writes the teacher's chances, and its states for each word that has a vector. It resumes."""
    device, use_bfloat16 = choose_device()
    teacher.to(device).eval()
    if device.type == "cpu" and not use_bfloat16:
        quicken(teacher)
    taught, states = examples.folder / TAUGHT_FILE, examples.folder / STATES_FILE
    sums = torch.zeros(examples.description["sizes"][0], teacher.output.in_features + 1, device=device)
    sentences, chances, seconds = [], [], 0.0
    if taught.exists():
        saved = np.load(taught)
        sentences, chances, seconds = [saved["sentences"]], [saved["chances"]], float(saved["seconds"])
        sums += torch.from_numpy(np.load(states)["sums"]).to(device)
    left = order[examples.taught_starts[order] == 0]
    began = compute_seconds() - seconds
    for first in range(0, len(left), ROUND):
        if compute_seconds() - began >= 60 * minutes:
            break
        for lot in examples.deal(left[first : first + ROUND], LOT_TOKENS, np.random.default_rng(0)):
            batch = examples.batch(lot, device)
            with torch.autocast(device.type, torch.bfloat16, use_bfloat16):
                state = teacher(batch).float()
            its = teacher.decisions.chances(teacher.output(state), batch)
            sentences.append(lot)
            chances.append(its.transpose(0, 1).flatten(0, 1).half().cpu().numpy())
            # The last column counts the states.
            counted = torch.nn.functional.pad(state, (0, 1), value=1)
            sums.index_add_(0, batch.features[..., 0].flatten(), counted.flatten(0, 1))
        seconds = compute_seconds() - began
        save_aside(states, sums=sums.cpu().numpy())
        save_aside(
            taught, sentences=np.concatenate(sentences), chances=np.concatenate(chances), seconds=seconds
        )
        print(
            f"{seconds / 60:5.1f} min  {sum(map(len, chances)):,} tokens labelled",
            file=sys.stderr,
            flush=True,
        )
