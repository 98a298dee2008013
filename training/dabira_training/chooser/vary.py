"""Makes new sentences from real ones. A chooser needs far more of a teacher's answers than there is text."""

import torch
from torch.nn import functional

from ..examples import UNKNOWN, Indices
from .examples import CAPITAL_LABEL, RIGHT_OPTIONS, WordExamples, spread, words_in

# The shares of the sentences that go on as another does, and of the words that give way to a like one.
SPLICED, SWAPPED = 0.6, 0.35
# The commonest words hold a sentence's grammar together. They are so large a share of the text, and stay.
GRAMMAR_SHARE = 0.4
LIKE_WORDS, LEAST_USES = 24, 3
SHORTEST, LONGEST = 3, 64


def find_like_words(examples: WordExamples) -> torch.Tensor:
    """For each word, those whose mean state in the teacher is nearest. One that must stay has itself."""
    words = torch.arange(len(examples.words), device=examples.device)
    sums, uses = examples.sum_states(words, len(words))
    order = uses.argsort(descending=True, stable=True)
    free = order[(uses[order].cumsum(0) > GRAMMAR_SHARE * uses.sum()) & (uses[order] > 0)]
    offered = free[uses[free] >= LEAST_USES]
    like = words[:, None].repeat(1, max(1, min(LIKE_WORDS, len(offered))))
    directions = functional.normalize(sums)
    candidates = directions[offered].T
    for some in torch.split(free, 2048) if len(offered) else ():
        like[some] = offered[(directions[some] @ candidates).topk(like.shape[1]).indices]
    return like


def splice(
    words: torch.Tensor, lengths: torch.Tensor, groups: torch.Tensor
) -> tuple[torch.Tensor, torch.Tensor]:
    """Has sentences go on from a word as another of their group does. Gives places, and lengths."""
    sentences, _ = spread(lengths)
    ends = lengths.cumsum(0)
    starts = ends - lengths
    keys = groups[sentences] << 32 | words
    shuffled = torch.randperm(len(keys), device=keys.device)
    order = shuffled[keys[shuffled].argsort(stable=True)]
    twins = torch.empty_like(order).scatter_(0, order, order.roll(1))
    cuts = starts + (torch.rand_like(starts, dtype=torch.double) * lengths).long()
    is_spliced = (torch.rand_like(starts, dtype=torch.float) < SPLICED) & (keys[twins[cuts]] == keys[cuts])
    rests = torch.where(is_spliced, twins[cuts], cuts)
    heads = cuts - starts
    lengths = (heads + ends[sentences[rests]] - rests).clamp(max=LONGEST)
    sentences, steps = spread(lengths)
    return steps + torch.where(
        steps < heads[sentences], starts[sentences], (rests - heads)[sentences]
    ), lengths


def vary(examples: WordExamples, chosen: Indices, like: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """The unlabelled rows of a variation of each sentence, and their lengths."""
    rows, lengths = examples.rows_in(chosen)
    groups = torch.from_numpy(examples.group_ids[chosen]).to(examples.device)
    places, lengths = splice(words_in(rows), lengths, groups)
    rows = rows[places]
    words = words_in(rows)
    others = like[words, torch.randint_like(words, like.shape[1])]
    words = torch.where(torch.rand_like(words, dtype=torch.float) < SWAPPED, others, words)
    rows[:, 0], rows[:, 1] = words & 0xFFFF, words >> 16
    rows[:, CAPITAL_LABEL:] = UNKNOWN
    rows[:, RIGHT_OPTIONS] = 0
    return rows, lengths
