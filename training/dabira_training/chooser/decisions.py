"""Turns a chooser's or a teacher's scores for each token into decisions, and those into a loss."""

import torch
from torch import nn
from torch.nn import functional

from ..examples import UNKNOWN
from .examples import GAPS, WordBatch

# The columns of a token's scores, as `Column` in @dabira/neural has them. The rest are the query.
EZAFE, CAPITAL, COMMA, FIRST_GAP, QUERY = 0, 1, 2, 3, 3 + GAPS
FLAGS = slice(CAPITAL, FIRST_GAP)


class Decisions(nn.Module):
    def __init__(self, rows: int, query: int) -> None:
        super().__init__()
        # A row is matched with the query, then with the option's ezafe, then with 1.
        self.table = nn.Parameter(torch.randn(rows, query + 2) * 0.02)
        self.cost_weight = nn.Parameter(torch.tensor(0.8))

    def score_options(self, scores: torch.Tensor, batch: WordBatch) -> torch.Tensor:
        rows = functional.embedding(batch.rows, self.table).sum(-2)
        matches = (rows[..., :-2] * scores[..., None, QUERY:]).sum(-1) + rows[..., -1]
        ezafes = batch.ezafes * (scores[..., EZAFE, None] + rows[..., -2])
        return (matches + ezafes - self.cost_weight * batch.costs).masked_fill(~batch.exists, -1e4)

    def chances(self, scores: torch.Tensor, batch: WordBatch) -> torch.Tensor:
        """In the layout of `WordBatch.taught`."""
        parts = scores[..., FLAGS].sigmoid(), scores[..., FIRST_GAP:QUERY].softmax(-1)
        return torch.cat([*parts, self.score_options(scores, batch).softmax(-1)], -1)

    def judge(self, scores: torch.Tensor, batch: WordBatch) -> tuple[torch.Tensor, torch.Tensor]:
        """The summed loss, and the scores of the options. A teacher's chances stand in for missing labels."""
        taught_flags, taught_gaps, taught_options = torch.split(
            batch.taught, [2, GAPS, batch.right.shape[-1]], -1
        )
        options = self.score_options(scores, batch).log_softmax(-1)
        gains = torch.where(
            batch.right.any(-1),
            options.masked_fill(~batch.right, -1e4).logsumexp(-1),
            (taught_options * options * batch.exists).sum(-1),
        )

        has_gap = batch.features[..., -1] > 0
        gaps = torch.where(
            (batch.gaps == UNKNOWN)[..., None],
            taught_gaps * has_gap[..., None],
            batch.gaps[..., None] == torch.arange(GAPS, device=scores.device),
        )
        gains += (gaps * scores[..., FIRST_GAP:QUERY].log_softmax(-1)).sum(-1)

        flags = torch.stack([batch.capitals, batch.commas], -1)
        is_known = flags != UNKNOWN
        # A teacher's capital means nothing on a mark, nor its comma where there is no gap.
        is_taught = taught_gaps.any(-1, keepdim=True) & torch.stack([batch.exists[..., 0], has_gap], -1)
        flag_loss = functional.binary_cross_entropy_with_logits(
            scores[..., FLAGS],
            torch.where(is_known, flags, taught_flags),
            (is_known | is_taught) / 2,
            reduction="sum",
        )
        return flag_loss - gains.sum(), options
