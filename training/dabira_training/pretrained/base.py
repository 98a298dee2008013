"""A base model and its tokenizer, made ready for one direction."""

from dataclasses import dataclass
from typing import Any

import torch
import transformers
from tokenizers import Tokenizer, decoders, models, processors

from ..errors import TrainingError
from .recipe import Recipe, UnavailableError

ARCHITECTURES = ("t5", "mt5", "mbart", "gpt2")
IGNORED = -100


@dataclass
class Base:
    model: Any
    # It adds to a source all that the model needs, so TypeScript has nothing to add.
    tokenizer: Any
    # The tokens that every target begins with.
    opening: list[int]

    def encode(self, source: str, target: str) -> dict[str, list[int]]:
        given = self.tokenizer.encode(source)
        letters = self.tokenizer.encode(target, add_special_tokens=False)
        wanted = [*self.opening, *letters, self.tokenizer.eos_token_id]
        if self.model.config.is_encoder_decoder:
            return {"input_ids": given, "labels": wanted}
        return {"input_ids": given + wanted, "labels": [IGNORED] * len(given) + wanted}

    def generate(self, source: str, max_tokens: int) -> str:
        given = torch.tensor([self.tokenizer.encode(source)], device=self.model.device)
        [output] = self.model.eval().generate(
            input_ids=given, attention_mask=torch.ones_like(given), max_new_tokens=max_tokens
        )
        start = 1 if self.model.config.is_encoder_decoder else given.shape[1]
        return str(self.tokenizer.backend_tokenizer.decode(output[start:].tolist()))


def byte_tokenizer() -> Tokenizer:
    """ByT5's numbering in the form of a tokenizer.json, which ByT5 lacks and transformers.js needs."""
    names = ["<pad>", "</s>", "<unk>", *(f"<0x{byte:02X}>" for byte in range(256))]
    vocabulary = {name: index for index, name in enumerate(names)}
    tokenizer = Tokenizer(models.BPE(vocabulary, [], unk_token="<unk>", byte_fallback=True))
    tokenizer.decoder = decoders.Sequence([decoders.ByteFallback(), decoders.Fuse()])
    return tokenizer


def frame(loaded: Any, source_code: str, target_code: str) -> Any:
    """A tokenizer that writes a source as: its language's code if there is one, the text, the end mark."""
    is_bytes = isinstance(loaded, transformers.ByT5Tokenizer)
    backend = byte_tokenizer() if is_bytes else Tokenizer.from_str(loaded.backend_tokenizer.to_str())
    backend.no_padding()
    backend.no_truncation()
    end, pad = loaded.eos_token, loaded.pad_token or loaded.eos_token
    backend.add_special_tokens(
        [name for name in (end, pad, loaded.unk_token, source_code, target_code) if name]
    )
    template = [name for name in (source_code, "$A", end) if name]
    backend.post_processor = processors.TemplateProcessing(
        single=template,
        special_tokens=[(name, backend.token_to_id(name)) for name in template if name != "$A"],
    )
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=backend, eos_token=end, pad_token=pad, unk_token=loaded.unk_token
    )


def download(name: str) -> tuple[Any, Any]:
    try:
        config = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
        if config.model_type not in ARCHITECTURES:
            raise TrainingError(f"{name} is a {config.model_type}, not one of {', '.join(ARCHITECTURES)}.")
        kind = (
            transformers.AutoModelForSeq2SeqLM
            if config.is_encoder_decoder
            else transformers.AutoModelForCausalLM
        )
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        return kind.from_pretrained(name, dtype=torch.float32, trust_remote_code=False), tokenizer
    except (OSError, ValueError) as error:
        raise UnavailableError(f"The model {name} cannot be had: {str(error).splitlines()[0]}") from error


def load_base(recipe: Recipe, to: str) -> Base:
    model, loaded = download(recipe.model)
    source_code = recipe.tg_code if to == "fa" else recipe.fa_code
    target_code = recipe.tg_code if to == "tg" else recipe.fa_code
    tokenizer = frame(loaded, source_code, target_code)
    if len(tokenizer) > model.get_input_embeddings().num_embeddings:
        model.resize_token_embeddings(len(tokenizer))
    opening = [tokenizer.convert_tokens_to_ids(target_code)] if target_code else []
    # Greedy, whatever the base model's own settings: transformers.js has no beam search.
    model.generation_config = transformers.GenerationConfig(
        decoder_start_token_id=getattr(model.config, "decoder_start_token_id", None),
        forced_bos_token_id=opening[0] if opening else None,
        eos_token_id=tokenizer.eos_token_id,
        pad_token_id=tokenizer.pad_token_id,
    )
    return Base(model, tokenizer, opening)
