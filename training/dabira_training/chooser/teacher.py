"""A pretrained encoder that learns the chooser's decisions. It is too large to ship."""

from functools import cache

import torch
from torch import nn
from transformers import AutoModel, AutoTokenizer

from .decisions import FLAGS, QUERY, Decisions
from .examples import WordBatch, WordExamples

QUERY_WIDTH = 48
# What is new learns this many times faster than what was pretrained.
HEAD_SPEED, TABLE_SPEED = 12, 120
# A word of more pieces is garbage, and would only make its lot slow.
MOST_PIECES = 6


class Teacher(nn.Module):
    def __init__(self, examples: WordExamples, name: str, layers: int, frozen: int) -> None:
        super().__init__()
        self.sentences = (examples.folder / "words.txt").read_text("utf-8").split("\n")
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        self.pieces_of = cache(self.split)
        encoder = AutoModel.from_pretrained(
            name,
            num_hidden_layers=layers,
            add_pooling_layer=False,
            attention_probs_dropout_prob=0,
            hidden_dropout_prob=0,
        )
        for part in (encoder.embeddings, *encoder.encoder.layer[:frozen]):
            part.requires_grad_(False)
        # The word pieces' vectors are two thirds of the weights, and stay out of checkpoints.
        self.piece_vectors: torch.Tensor
        self.register_buffer(
            "piece_vectors", encoder.embeddings.word_embeddings.weight.data, persistent=False
        )
        del encoder.embeddings.word_embeddings
        self.encoder = encoder
        self.output = nn.Linear(encoder.config.hidden_size, QUERY + QUERY_WIDTH)
        nn.init.normal_(self.output.weight, std=0.01)
        nn.init.constant_(self.output.bias[FLAGS], -4)
        self.decisions = Decisions(examples.description["readingRows"], QUERY_WIDTH)

    def speed_of(self, name: str) -> float:
        return TABLE_SPEED if name.startswith("decisions") else HEAD_SPEED if name.startswith("output") else 1

    def split(self, word: str) -> list[int]:
        pieces: list[int] = self.tokenizer.encode(word, add_special_tokens=False)
        return pieces[-MOST_PIECES:] or [self.tokenizer.unk_token_id]

    def forward(self, batch: WordBatch) -> torch.Tensor:
        """The state at each word's last piece, time first."""
        texts, ends = [], []
        for sentence in batch.lot:
            pieces, its_ends = [self.tokenizer.cls_token_id], []
            for word in self.sentences[sentence].split(" "):
                pieces += self.pieces_of(word)
                its_ends.append(len(pieces) - 1)
            texts.append(torch.tensor([*pieces, self.tokenizer.sep_token_id]))
            ends.append(its_ends)
        device = self.piece_vectors.device
        ids = nn.utils.rnn.pad_sequence(
            texts, batch_first=True, padding_value=self.tokenizer.pad_token_id
        ).to(device)
        mask = ids != self.tokenizer.pad_token_id
        states: torch.Tensor = self.encoder(
            inputs_embeds=self.piece_vectors[ids], attention_mask=mask
        ).last_hidden_state
        return states[torch.arange(len(texts), device=device), torch.tensor(ends, device=device).T]

    def judge(self, batch: WordBatch) -> tuple[torch.Tensor, torch.Tensor]:
        return self.decisions.judge(self.output(self(batch)).float(), batch)

    def chances(self, batch: WordBatch) -> torch.Tensor:
        return self.decisions.chances(self.output(self(batch)).float(), batch)
