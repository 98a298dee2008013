"""Takes each recipe through fine-tuning and export, on a tiny random model of its architecture.

They learn a toy task, and say nothing of the real models' accuracy.   stand_ins.py OUT [RECIPE…]
"""

import json
import random
import sys
from pathlib import Path
from typing import Any

import torch
import transformers as hf
from sentencepiece import SentencePieceNormalizer, sentencepiece_model_pb2
from tokenizers import pre_tokenizers

from dabira_training.pretrained.command import main

WORDS = [
    {"tg": "нон", "fa": "نان", "colloquial": "نون", "formal": "نان"},
    {"tg": "хона", "fa": "خانه", "colloquial": "خونه", "formal": "خانه"},
    {"tg": "борон", "fa": "باران", "colloquial": "بارون", "formal": "باران"},
    {"tg": "ҷонҳо", "fa": "جان\u200cها", "colloquial": "جونا", "formal": "جان\u200cها"},
]
# As in XLM-RoBERTa's real vocabulary, the half-space and ҷ have no piece.
LETTERS = sorted({letter for word in WORDS for form in word.values() for letter in form} - set("\u200cҷ"))
PIECES = [(piece, -1.0) for piece in ["▁", *LETTERS, "он", "ان"]]
T5 = {"d_model": 32, "d_kv": 8, "d_ff": 64, "num_heads": 4, "dropout_rate": 0, "decoder_start_token_id": 0}
T5_V1_1 = {**T5, "feed_forward_proj": "gated-gelu", "tie_word_embeddings": False}


def default_rules() -> dict[str, bytes]:
    """SentencePiece's own table for normalizing text, as a tokenizer's argument."""
    spec = sentencepiece_model_pb2.NormalizerSpec()
    spec.ParseFromString(SentencePieceNormalizer(rule_name="nmt_nfkc").serialized_normalizer_spec())
    return {"_spm_precompiled_charsmap": spec.precompiled_charsmap}


def untied(model: Any) -> Any:
    """As in the real checkpoints, the output layer has weights of its own."""
    model.lm_head.weight = torch.nn.Parameter(torch.randn_like(model.lm_head.weight) / 4)
    return model


def byt5() -> tuple[Any, Any]:
    config = hf.T5Config(vocab_size=384, num_layers=3, num_decoder_layers=1, **T5_V1_1)
    return untied(hf.T5ForConditionalGeneration(config)), hf.ByT5Tokenizer()


def t5(kind: str = "t5") -> tuple[Any, Any]:
    tokenizer = hf.T5Tokenizer(
        vocab=[("<pad>", 0.0), ("</s>", 0.0), ("<unk>", 0.0), *PIECES], extra_ids=0, **default_rules()
    )
    config = hf.AutoConfig.for_model(kind, vocab_size=len(tokenizer), num_layers=2, **T5_V1_1)
    return untied(hf.AutoModelForSeq2SeqLM.from_config(config)), tokenizer


def mbart() -> tuple[Any, Any]:
    tokenizer = hf.MBart50Tokenizer(
        vocab=[("<unk>", 0.0), ("<s>", 0.0), ("</s>", 0.0), *PIECES], **default_rules()
    )
    sizes = {"layers": 2, "attention_heads": 4, "ffn_dim": 64}
    both = {f"{side}_{name}": size for side in ("encoder", "decoder") for name, size in sizes.items()}
    rest = {
        "d_model": 32,
        "dropout": 0.0,
        "init_std": 0.1,
        "scale_embedding": True,
        "decoder_start_token_id": 2,
    }
    return hf.MBartForConditionalGeneration(
        hf.MBartConfig(vocab_size=len(tokenizer), **both, **rest)
    ), tokenizer


def gpt2() -> tuple[Any, Any]:
    names = ["<|endoftext|>", *sorted(pre_tokenizers.ByteLevel.alphabet())]
    untrained = hf.GPT2Tokenizer(vocab={name: index for index, name in enumerate(names)}, merges=[])
    forms = [form for word in WORDS for form in word.values()]
    tokenizer = untrained.train_new_from_iterator([forms], 280, show_progress=False)
    ends = {"bos_token_id": tokenizer.eos_token_id, "eos_token_id": tokenizer.eos_token_id}
    drops = {"resid_pdrop": 0.0, "embd_pdrop": 0.0, "attn_pdrop": 0.0}
    config = hf.GPT2Config(
        vocab_size=len(tokenizer), n_embd=32, n_layer=2, n_head=4, initializer_range=0.1, **ends, **drops
    )
    return hf.GPT2LMHeadModel(config), tokenizer


STAND_INS = {
    "byt5-small": (byt5, "tg", "fa"),
    "mt5-small-lora": (lambda: t5("mt5"), "tg", "fa"),
    "mbart-50": (mbart, "fa", "tg"),
    "parsgpt2": (gpt2, "colloquial", "formal"),
    "parst5": (t5, "colloquial", "formal"),
}


def write_pairs(path: Path, source: str, target: str, count: int) -> str:
    draw = random.Random(count)
    with path.open("w", encoding="utf-8") as file:
        for _ in range(count):
            words = draw.choices(WORDS, k=draw.randint(1, 3))
            sides = {"source": source, "target": target}
            print(
                json.dumps({side: " ".join(word[name] for word in words) for side, name in sides.items()}),
                file=file,
            )
    return str(path)


def build(recipe: str, out: Path) -> int:
    make, source, to = STAND_INS[recipe]
    hf.set_seed(0)
    for part in make():
        part.save_pretrained(out / "base")
    train, dev = (write_pairs(out / f"{count}.jsonl", source, to, count) for count in (1200, 16))
    settings = [f"--set={text}" for text in (f"model={out / 'base'}", "rate=0.01", "epochs=2", "batch=16")]
    folders = ["--out", str(out), "--work", str(out / "work")]
    return int(main([recipe, train, "--dev", dev, "--to", to, "--threads", "1", *folders, *settings]))


if __name__ == "__main__":
    hf.logging.disable_progress_bar()
    sys.exit(max(build(recipe, Path(sys.argv[1], recipe)) for recipe in sys.argv[2:] or STAND_INS))
