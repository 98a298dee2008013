"""Exports a random model of ByT5-small's size, and times PyTorch on it: speed.py OUT TEXT TOKENS"""

import json
import sys
import time
from pathlib import Path

import torch
import transformers as hf

from dabira_training.pretrained.base import load_base
from dabira_training.pretrained.export import export
from dabira_training.pretrained.recipe import Recipe

out, text, tokens = Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])
torch.set_num_threads(1)
hf.set_seed(0)
hf.logging.disable_progress_bar()
sizes = {"d_model": 1472, "d_ff": 3584, "num_heads": 6, "num_layers": 12, "num_decoder_layers": 4}
config = hf.T5Config(vocab_size=384, feed_forward_proj="gated-gelu", decoder_start_token_id=0, **sizes)
for part in (hf.T5ForConditionalGeneration(config), hf.ByT5Tokenizer()):
    part.save_pretrained(out / "base")
recipe = Recipe(model=str(out / "base"))
base = load_base(recipe, "fa")


def seconds(lines: int) -> float:
    inputs = base.tokenizer([text] * lines, return_tensors="pt")
    began = time.process_time()
    base.model.generate(**inputs, min_new_tokens=tokens, max_new_tokens=tokens)
    return time.process_time() - began


base.generate(text, 2)
print(json.dumps({lines: seconds(lines) for lines in (1, 16)}))
export(base, recipe, "fa", out / "to-fa")
