"""Makes a tokenizer keep the half-space, and the letters that its vocabulary lacks.

All of it goes into tokenizer.json, so the engine needs no code of its own for it.
"""

import json
from collections.abc import Iterable

from tokenizers import Tokenizer, models, normalizers

from ..errors import TrainingError

HALF_SPACE = "\u200c"
# A noncharacter, which no text holds and no normalizer changes.
DISGUISE = "\ufdd0"


def normalized(tokenizer: Tokenizer, text: str) -> str:
    return text if tokenizer.normalizer is None else str(tokenizer.normalizer.normalize_str(text))


def shield_half_space(tokenizer: Tokenizer) -> None:
    """SentencePiece's usual normalizer turns a half-space into a space, so it goes through in disguise."""
    if HALF_SPACE not in normalized(tokenizer, f"a{HALF_SPACE}b"):
        hide, show = normalizers.Replace(HALF_SPACE, DISGUISE), normalizers.Replace(DISGUISE, HALF_SPACE)
        saved = json.loads(tokenizer.to_str())["normalizer"]
        steps = list(tokenizer.normalizer) if saved["type"] == "Sequence" else [tokenizer.normalizer]
        tokenizer.normalizer = normalizers.Sequence([hide, *steps, show])


def add_pieces(tokenizer: Tokenizer, pieces: list[str]) -> Tokenizer:
    """Adds to a SentencePiece vocabulary. As an "added token", a piece would be followed by a space."""
    saved = json.loads(tokenizer.to_str())
    vocabulary = saved["model"]["vocab"]
    rarest = min(score for _, score in vocabulary)
    # A piece's number is its place, so the added tokens that follow the vocabulary must take theirs first.
    later = [token["content"] for token in saved["added_tokens"] if token["id"] >= len(vocabulary)]
    vocabulary += [[piece, rarest] for piece in [*later, *pieces]]
    return Tokenizer.from_str(json.dumps(saved))


def complete(tokenizer: Tokenizer, texts: Iterable[str]) -> tuple[Tokenizer, list[str]]:
    """A tokenizer that can write the half-space and each letter of `texts`, and the pieces that it gained."""
    shield_half_space(tokenizer)
    missing = []
    if isinstance(tokenizer.model, models.Unigram):
        characters = normalized(tokenizer, " ".join(sorted({letter for text in texts for letter in text})))
        wanted = {HALF_SPACE, *filter(str.isalpha, characters)}
        missing = sorted(piece for piece in wanted if tokenizer.token_to_id(piece) is None)
        tokenizer = add_pieces(tokenizer, missing)
    if HALF_SPACE not in tokenizer.decode(tokenizer.encode(f"می{HALF_SPACE}روم").ids):
        raise TrainingError("This model's tokenizer cannot write the half-space (U+200C).")
    return tokenizer, missing
