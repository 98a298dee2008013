"""Scores a chooser or a teacher on each group of dev rows."""

import sys
from typing import TYPE_CHECKING

import numpy as np
import torch

from .examples import GAPS, WordExamples
from .network import Chooser

if TYPE_CHECKING:
    from .teacher import Teacher


@torch.no_grad()
def report(model: "Chooser | Teacher", examples: WordExamples, names: list[str] | None = None) -> None:
    """Prints the ezafe's F1, and the share of wrong readings among the words that have a choice."""
    device = next(model.eval().parameters()).device
    for group_id, group in enumerate(examples.groups):
        if group["kind"] != "dev" or (names and group["name"] not in names):
            continue
        totals = torch.zeros(5, device=device)
        members = np.flatnonzero(examples.group_ids == group_id)
        for lot in examples.deal(members, 1024, np.random.default_rng(0)):
            batch = examples.batch(lot, device)
            best = model.chances(batch)[..., 2 + GAPS :].argmax(-1, keepdim=True)
            is_known = batch.right.any(-1)
            said = (batch.ezafes.gather(-1, best)[..., 0] > 0) & is_known
            wanted = (batch.ezafes * batch.right).any(-1)
            is_wrong = ~batch.right.gather(-1, best)[..., 0] & is_known
            totals += torch.stack([said & wanted, said, wanted, is_wrong, is_known]).sum((1, 2))
        both, said_count, wanted_count, wrong, known = totals.tolist()
        ezafe = f", ezafe F1 {200 * both / (said_count + wanted_count):.1f}" if wanted_count else ""
        print(
            f"{group['name']}: {wrong / max(1, known):.2%} of choices wrong{ezafe}",
            file=sys.stderr,
            flush=True,
        )
