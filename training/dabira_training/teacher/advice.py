"""Records a teacher's likeliest labels for every letter, and trains a student on them."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from ..device import choose_device, send
from ..examples import Batch, Examples, Indices
from ..tagger import Tagger

ADVICE_FILE = "advice.npz"
LIKELIEST = 6


@torch.no_grad()
def write_advice(teacher: Tagger, examples: Examples, lot_letters: int, folder: Path) -> None:
    device, use_bfloat16 = choose_device()
    teacher.to(device).eval()
    shape = len(examples.letters), min(LIKELIEST, examples.description["columns"])
    columns, chances = np.zeros(shape, np.int16), np.zeros(shape, np.float16)
    # Punctuation and the like are context, and have no label to advise.
    has_labels = teacher.forbidden.amax(1) == 0
    for lot in examples.deal(np.arange(len(examples.lengths)), lot_letters, np.random.default_rng(0)):
        batch = examples.batch(lot, device)
        with torch.autocast(device.type, torch.bfloat16, use_bfloat16):
            _, scores = teacher.judge(batch)
        best = (scores.softmax(-1) * has_labels[batch.features[..., :1]]).topk(shape[1])
        places, is_padding = examples.places(lot)
        columns[places[~is_padding]] = best.indices.short().cpu().numpy()[~is_padding]
        chances[places[~is_padding]] = best.values.half().cpu().numpy()[~is_padding]
    aside = folder / f"part-{ADVICE_FILE}"
    np.savez(aside, columns=columns, chances=chances)
    aside.replace(folder / ADVICE_FILE)


@dataclass
class AdvisedBatch(Batch):
    columns: torch.Tensor
    chances: torch.Tensor


class AdvisedExamples(Examples):
    idle = ("dev",)

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        with np.load(folder / ADVICE_FILE) as advice:
            self.columns, self.chances = advice["columns"], advice["chances"]

    def batch(self, lot: Indices, device: torch.device) -> AdvisedBatch:
        places, is_padding = self.places(lot)
        chances = self.chances.take(places, 0)
        chances[is_padding] = 0
        return AdvisedBatch(
            **vars(super().batch(lot, device)),
            columns=send(self.columns.take(places, 0), device).long(),
            chances=send(chances, device),
        )


class Student(Tagger):
    """Learns the teacher's chances, and the true labels too where there are any."""

    def judge(self, batch: Batch) -> tuple[torch.Tensor, torch.Tensor]:
        assert isinstance(batch, AdvisedBatch)
        loss, scores = super().judge(batch)
        if self.training:
            loss = loss - (batch.chances * scores.log_softmax(-1).gather(-1, batch.columns)).sum()
        return loss, scores
