"""A base model and its tokenizer, made ready for one direction."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import torch
import transformers
from tokenizers import Tokenizer, decoders, models, processors

from ..errors import TrainingError
from .recipe import Recipe, UnavailableError
from .vocabulary import complete

ARCHITECTURES = ("t5", "mt5", "mbart", "gpt2")
IGNORED = -100


@dataclass
class Base:
    model: Any
    # It adds to a source all that the model needs, so TypeScript has nothing to add.
    tokenizer: Any
    # The tokens that every target begins with.
    opening: list[int]
    # The pieces that the base model's vocabulary lacked, whose embeddings have yet to be learned.
    added: list[str] = field(default_factory=list)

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


def frame(
    loaded: Any, source_code: str, target_code: str, texts: Iterable[str] = ()
) -> tuple[Any, list[str]]:
    """A tokenizer that writes a source as: its language's code if there is one, the text, the end mark.

    With it come the pieces that were added for it to write `texts`.
    """
    is_bytes = isinstance(loaded, transformers.ByT5Tokenizer)
    backend = byte_tokenizer() if is_bytes else Tokenizer.from_str(loaded.backend_tokenizer.to_str())
    backend.no_padding()
    backend.no_truncation()
    end, pad = loaded.eos_token, loaded.pad_token or loaded.eos_token
    backend.add_special_tokens(
        [name for name in (end, pad, loaded.unk_token, source_code, target_code) if name]
    )
    backend, added = complete(backend, texts)
    template = [name for name in (source_code, "$A", end) if name]
    backend.post_processor = processors.TemplateProcessing(
        single=template,
        special_tokens=[(name, backend.token_to_id(name)) for name in template if name != "$A"],
    )
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=backend, eos_token=end, pad_token=pad, unk_token=loaded.unk_token
    )
    return tokenizer, added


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


def is_tied(model: Any) -> bool:
    """Whether the output layer is the embeddings. A T5's config says so even where, as in mT5, it is not."""
    return model.get_output_embeddings().weight is model.get_input_embeddings().weight


def make_room(model: Any, size: int, added: list[int]) -> None:
    """Gives the model `size` embeddings at least, and fresh ones for the pieces `added`."""
    if size > model.get_input_embeddings().num_embeddings:
        # Resizing goes by the config, and would put the embeddings in place of a trained output layer.
        claimed, model.config.tie_word_embeddings = model.config.tie_word_embeddings, is_tied(model)
        model.resize_token_embeddings(size)
        model.config.tie_word_embeddings = claimed
    if added:
        # Resizing starts them all at the mean, where LoRA could not tell one from another.
        for layer in (model.get_input_embeddings(), model.get_output_embeddings()):
            spread, mean = torch.std_mean(layer.weight.data[: min(added)], dim=0)
            layer.weight.data[added] = mean + spread * torch.randn(len(added), len(mean))


def load_base(recipe: Recipe, to: str, texts: Iterable[str] = ()) -> Base:
    model, loaded = download(recipe.model)
    source_code = recipe.tg_code if to == "fa" else recipe.fa_code
    target_code = recipe.tg_code if to == "tg" else recipe.fa_code
    tokenizer, added = frame(loaded, source_code, target_code, texts)
    make_room(model, len(tokenizer), tokenizer.convert_tokens_to_ids(added))
    opening = [tokenizer.convert_tokens_to_ids(target_code)] if target_code else []
    # Greedy, whatever the base model's own settings: transformers.js has no beam search.
    model.generation_config = transformers.GenerationConfig(
        decoder_start_token_id=getattr(model.config, "decoder_start_token_id", None),
        forced_bos_token_id=opening[0] if opening else None,
        eos_token_id=tokenizer.eos_token_id,
        pad_token_id=tokenizer.pad_token_id,
    )
    return Base(model, tokenizer, opening, added)
