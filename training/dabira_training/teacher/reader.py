"""A teacher that also reads each example through a pretrained encoder, such as XLM-RoBERTa.

The pairs are too few to teach grammar, which decides the ezafe and the homographs.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from torch import nn

from ..device import send
from ..errors import TrainingError
from ..examples import Batch, Examples, Indices
from ..tagger import Shape, Tagger

# Their tokenizers put one mark before a text and one after, and they have room for the longest example.
ARCHITECTURES = ("bert", "roberta", "xlm-roberta")
MOST_TOKENS = 510
# Grammar lies in an encoder's middle layers, so the top third is not worth its time.
LAYER_SHARE = 2 / 3
WIDTH = 256
CHUNK = 50_000


def load_encoder(name: str) -> tuple[Any, Any]:
    """The encoder's lower layers, and its tokenizer."""
    try:
        config = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
        if config.model_type not in ARCHITECTURES:
            raise TrainingError(f"{name} is a {config.model_type}, not one of {', '.join(ARCHITECTURES)}.")
        config.num_hidden_layers = round(LAYER_SHARE * config.num_hidden_layers)
        # It would list the weights of every layer that is left out.
        transformers.logging.set_verbosity_error()
        encoder = transformers.AutoModel.from_pretrained(
            name, config=config, dtype=torch.float32, add_pooling_layer=False, trust_remote_code=False
        )
        return encoder, transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
    except (OSError, ValueError) as error:
        raise TrainingError(f"The model {name} cannot be had: {str(error).splitlines()[0]}") from error


@dataclass
class TokenBatch(Batch):
    # Rows first.
    tokens: torch.Tensor
    is_token: torch.Tensor
    # Which of its row's tokens each letter lies in, time first.
    owners: torch.Tensor


class TokenExamples(Examples):
    def __init__(self, folder: Path, tokenizer: Any) -> None:
        super().__init__(folder)
        self.pad = tokenizer.pad_token_id
        backend = tokenizer.backend_tokenizer
        backend.no_padding()
        backend.enable_truncation(MOST_TOKENS)
        characters = np.array([ord(symbol) for symbol in self.description["symbols"]], "<u2")
        text = characters[self.letters[:, 0]].tobytes().decode("utf-16le")
        tokens, counts = [], []
        # How many tokens begin at each letter.
        begun = np.zeros(len(text), np.int32)
        for at in range(0, len(self.starts), CHUNK):
            starts, lengths = self.starts[at : at + CHUNK], self.lengths[at : at + CHUNK]
            spans = zip(starts.tolist(), (starts + lengths).tolist(), strict=True)
            encodings = backend.encode_batch([text[start:end] for start, end in spans])
            counts.append(np.array([len(encoding) for encoding in encodings]))
            tokens.append(np.fromiter(chain.from_iterable(encoding.ids for encoding in encodings), np.int32))
            offsets = np.array([start for encoding in encodings for start, _ in encoding.offsets[1:-1]], int)
            inner = counts[-1] - 2
            np.add.at(begun, np.minimum(offsets, np.repeat(lengths - 1, inner)) + np.repeat(starts, inner), 1)
        self.tokens, self.counts = np.concatenate(tokens), np.concatenate(counts)
        self.firsts = np.cumsum(self.counts) - self.counts
        before = np.cumsum(self.counts - 2) - (self.counts - 2)
        self.owners = (np.cumsum(begun) - np.repeat(before, self.lengths)).astype(np.int16)

    def batch(self, lot: Indices, device: torch.device) -> TokenBatch:
        counts = self.counts[lot, None]
        steps = np.arange(counts.max())
        tokens = self.tokens[self.firsts[lot, None] + np.minimum(steps, counts - 1)]
        return TokenBatch(
            **vars(super().batch(lot, device)),
            tokens=send(np.where(steps < counts, tokens, self.pad), device).long(),
            is_token=send(steps < counts, device),
            owners=send(self.owners[self.places(lot)[0]], device).long(),
        )


class Reader(Tagger):
    def __init__(
        self, encoder: Any, shape: Shape, sizes: Sequence[int], allowed: Sequence[Sequence[int]], columns: int
    ) -> None:
        super().__init__(replace(shape, extra=WIDTH), sizes, allowed, columns)
        self.pretrained = encoder
        # Words that training never meets must stay in one space with those that it does.
        encoder.get_input_embeddings().requires_grad_(False)
        self.narrow = nn.Linear(encoder.config.hidden_size, WIDTH)

    def score(self, batch: Batch) -> torch.Tensor:
        assert isinstance(batch, TokenBatch)
        # A mask with four axes is taken as it is. One with two is first inspected, which waits for the GPU.
        states = self.pretrained(batch.tokens, batch.is_token[:, None, None]).last_hidden_state
        by_token = self.narrow(states).float().transpose(0, 1)
        return self.forward(batch.features, by_token.gather(0, batch.owners[..., None].expand(-1, -1, WIDTH)))
