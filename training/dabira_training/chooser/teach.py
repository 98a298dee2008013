"""Has a teacher label the real sentences, and then variations of them, for as long as its budget lasts."""

import sys
import warnings
from collections.abc import Iterator, Mapping

import numpy as np
import torch

from ..device import choose_device, compute_seconds
from ..examples import Indices, split_by_length
from .examples import VARIATIONS, WordExamples, words_in
from .lessons import STATE_SCALE, STATE_WIDTH, add_lesson, read_lessons
from .teacher import Teacher
from .vary import SHORTEST, find_like_words, vary

# The tokens in a lot, and the sentences in a lesson.
SIZES = {"cpu": (512, 10_000), "cuda": (24_576, 160_000)}

# The numbers of real sentences, or none for variations; their tokens' rows; and their lengths.
Round = tuple[Indices | None, torch.Tensor, torch.Tensor]


def quicken(teacher: Teacher) -> None:
    """On a CPU, 8-bit products are far faster than those in bfloat16."""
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


def rounds_of(examples: WordExamples, mix: Mapping[str, float], variations: int) -> Iterator[Round]:
    """What is still to label. Plain text comes first, since it teaches nothing without a teacher."""
    size = SIZES[examples.device.type][1]
    rng = np.random.default_rng(examples.lessons_read)
    left = rng.permutation(np.flatnonzero((examples.taught_starts == 0) & ~examples.has_kind("dev")))
    left = left[np.argsort(~examples.has_kind("plain")[left], kind="stable")]
    for first in range(0, len(left), size):
        yield (chosen := left[first : first + size]), *examples.rows_in(chosen)
    examples.read_lessons()
    wanted = variations - examples.groups[-1]["letters"]
    if wanted <= 0:
        return
    like = find_like_words(examples)
    drawn = examples.draw({**mix, VARIATIONS: 0}, rng)
    drawn = drawn[examples.lengths[drawn] >= SHORTEST]
    torch.manual_seed(examples.lessons_read)
    while wanted > 0 and len(drawn) > 0:
        rows, lengths = vary(examples, rng.choice(drawn, min(size, wanted // SHORTEST + 1)), like)
        wanted -= len(rows)
        yield None, rows, lengths


def label(
    teacher: Teacher, examples: WordExamples, rows: torch.Tensor, lengths: torch.Tensor
) -> tuple[torch.Tensor, torch.Tensor]:
    """The teacher's chances and its whole state for each token."""
    device, use_bfloat16 = choose_device()
    starts, sizes = lengths.cumsum(0) - lengths, lengths.cpu().numpy()
    chances = examples.taught.new_empty(len(rows), examples.taught.shape[1])
    states = chances.new_empty(len(rows), teacher.output.in_features)
    # Sentences of about as many pieces need less padding.
    pieces = teacher.count_pieces(words_in(rows)).cumsum(0)[starts + lengths - 1].cpu().numpy()
    order = np.argsort(np.diff(pieces, prepend=0))
    for lot in split_by_length(order, sizes[order], SIZES[device.type][0]):
        places = torch.arange(sizes[lot[0]], device=device)[:, None] + starts[lot]
        batch = examples.batch_of(rows[places], torch.zeros_like(places))
        with torch.autocast(device.type, torch.bfloat16, use_bfloat16 and device.type != "cpu"):
            state = teacher(batch).float()
        chances[places] = teacher.decisions.chances(teacher.output(state), batch).half()
        states[places] = state.half()
    return chances, states


@torch.no_grad()
def label_all(
    teacher: Teacher, examples: WordExamples, mix: Mapping[str, float], minutes: float, variations: int
) -> None:
    """Writes lessons beside the examples. It goes on from those that are there."""
    device = examples.device
    teacher.to(device).eval()
    if device.type == "cpu":
        quicken(teacher)
    basis, seconds, tokens = None, 0.0, 0
    for last in read_lessons(examples.folder, -1, device):
        basis, seconds = last["basis"], last["seconds"]
    if seconds >= 60 * minutes:
        return
    examples.read_lessons()
    began = compute_seconds() - seconds
    for sentences, rows, lengths in rounds_of(examples, mix, variations):
        chances, states = label(teacher, examples, rows, lengths)
        basis = find_basis(states[:200_000].float()) if basis is None else basis
        short = torch.cat([(some - basis[-1]) @ basis[:-1].T for some in torch.split(states, 65_536)])
        seconds = compute_seconds() - began
        add_lesson(
            examples.folder,
            {
                "sentences": torch.tensor([] if sentences is None else sentences, dtype=torch.long),
                "lengths": lengths,
                "rows": (rows if sentences is None else rows[:0]).short(),
                "chances": chances,
                "states": (STATE_SCALE * short).round().clamp(-127, 127).char(),
                "basis": basis,
                "seconds": seconds,
            },
        )
        tokens += len(rows)
        print(f"{seconds / 60:5.1f} min  {tokens:,} tokens labelled", file=sys.stderr)
        if seconds >= 60 * minutes:
            break
