"""The files in which a teacher leaves its labels. Each is written whole, so labelling can stop and go on."""

from pathlib import Path
from typing import TypedDict

import torch

# A teacher's state is kept as so many 8-bit numbers, each this many times its value.
STATE_WIDTH, STATE_SCALE = 96, 16


class Lesson(TypedDict):
    # Real sentences are named by their numbers. Variations bring their lengths, and their tokens' rows.
    sentences: torch.Tensor
    lengths: torch.Tensor
    rows: torch.Tensor
    # For each token.
    chances: torch.Tensor
    states: torch.Tensor
    # What shortened the states, and the time that labelling had taken in all.
    basis: torch.Tensor
    seconds: float


def paths_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("lesson-*.pt"))


def read_lessons(folder: Path, first: int, device: torch.device) -> list[Lesson]:
    return [torch.load(path, device, mmap=True) for path in paths_in(folder)[first:]]


def add_lesson(folder: Path, lesson: Lesson) -> None:
    torch.save(lesson, aside := folder / "lesson.part")
    aside.replace(folder / f"lesson-{len(paths_in(folder)):05}.pt")
