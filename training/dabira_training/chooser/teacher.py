"""A pretrained encoder that learns the chooser's decisions. It is too large to ship."""

import torch
from torch import nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from .decisions import FLAGS, QUERY, Decisions
from .examples import WordBatch, WordExamples

QUERY_WIDTH = 48
# What is new learns this many times faster than what was pretrained.
SPEEDS = {"decisions": 120, "output": 12, "hints": 6}
# A word of more pieces is garbage, and would only make its lot slow.
MOST_PIECES = 6
# From here on a token's features say what its pieces do not: its class, its habits and the gap after it.
FIRST_HINT = 5


class Teacher(nn.Module):
    pieces: torch.Tensor
    piece_vectors: torch.Tensor

    def __init__(self, examples: WordExamples, name: str, layers: int) -> None:
        super().__init__()
        # cuDNN compiles its attention for each shape of batch, and hardly two lots have the same.
        torch.backends.cuda.enable_cudnn_sdp(False)
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        words = (examples.folder / "words.txt").read_text("utf-8").split("\n")[:-1]
        self.register_buffer("pieces", self.split(words), persistent=False)
        self.encoder = AutoModel.from_pretrained(
            name, num_hidden_layers=layers, add_pooling_layer=False, attention_probs_dropout_prob=0
        ).float()
        # The pieces' vectors are much of the weights. They do not learn, and stay out of checkpoints.
        self.register_buffer(
            "piece_vectors", self.encoder.embeddings.word_embeddings.weight.data, persistent=False
        )
        del self.encoder.embeddings.word_embeddings
        width = self.encoder.config.hidden_size
        self.hints = nn.ParameterList(
            torch.zeros(size, width) for size in examples.description["sizes"][FIRST_HINT:]
        )
        self.output = nn.Linear(width, QUERY + QUERY_WIDTH)
        nn.init.normal_(self.output.weight, std=0.01)
        nn.init.constant_(self.output.bias[FLAGS], -4)
        self.decisions = Decisions(examples.description["readingRows"], QUERY_WIDTH)

    def speed_of(self, name: str) -> float:
        return SPEEDS.get(name.split(".")[0], 1)

    def split(self, words: list[str]) -> torch.Tensor:
        """Each word's pieces from the last back, and then padding."""
        unknown, padding = [self.tokenizer.unk_token_id], [self.tokenizer.pad_token_id] * MOST_PIECES
        encoded = self.tokenizer(words, add_special_tokens=False)["input_ids"]
        return torch.tensor([((pieces[::-1] or unknown) + padding)[:MOST_PIECES] for pieces in encoded])

    def count_pieces(self, words: torch.Tensor) -> torch.Tensor:
        counts: torch.Tensor = (self.pieces[words] != self.tokenizer.pad_token_id).sum(-1)
        return counts

    def forward(self, batch: WordBatch) -> torch.Tensor:
        """The state at each word's last piece, time first."""
        padding = self.tokenizer.pad_token_id
        pieces = self.pieces[batch.words.T]
        is_real = pieces != padding
        ends = is_real.sum(-1).cumsum(-1)
        # Padding is written to the first place, which the opening token then takes.
        places = (ends[..., None] - torch.arange(MOST_PIECES, device=ends.device)) * is_real
        ids = ends.new_full((len(ends), int(ends.max()) + 2), padding)
        ids.scatter_(1, places.flatten(1), pieces.flatten(1))
        ids[:, 0] = self.tokenizer.cls_token_id
        ids.scatter_(1, ends[:, -1:] + 1, self.tokenizer.sep_token_id)

        features = batch.features[..., FIRST_HINT:].unbind(-1)
        hints = sum(
            functional.embedding(its.T, table) for its, table in zip(features, self.hints, strict=True)
        )
        at_ends = ends[..., None].expand(-1, -1, self.piece_vectors.shape[1])
        vectors = self.piece_vectors[ids].scatter_add(1, at_ends, torch.as_tensor(hints))
        states: torch.Tensor = self.encoder(
            inputs_embeds=vectors, attention_mask=ids != padding
        ).last_hidden_state
        return states.gather(1, at_ends).transpose(0, 1)

    def judge(self, batch: WordBatch) -> tuple[torch.Tensor, torch.Tensor]:
        return self.decisions.judge(self.output(self(batch)).float(), batch)

    def chances(self, batch: WordBatch) -> torch.Tensor:
        return self.decisions.chances(self.output(self(batch)).float(), batch)
