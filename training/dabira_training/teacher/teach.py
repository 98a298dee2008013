"""Trains a teacher on the labelled examples, and has it advise on all of them."""

import sys
from dataclasses import replace
from pathlib import Path

from ..examples import Examples
from ..loop import Plan, train
from ..tagger import Shape, Tagger
from .advice import write_advice

LAYERS = 3
DROPOUT = 0.15
# A wider network takes a lower rate.
RATE_SHARE = 0.5


def teach(work: Path, plan: Plan, hidden: int, encoder_name: str | None) -> None:
    shape = Shape(hidden, LAYERS, DROPOUT)
    if encoder_name:
        # It needs the `pretrained` extra.
        from .reader import Reader, TokenExamples, load_encoder

        encoder, tokenizer = load_encoder(encoder_name)
        examples: Examples = TokenExamples(work, tokenizer)
        teacher: Tagger = Reader(encoder, shape, *examples.dimensions)
    else:
        examples = Examples(work)
        teacher = Tagger(shape, *examples.dimensions)
    print("Training the teacher.", file=sys.stderr)
    train(teacher, examples, replace(plan, rate=RATE_SHARE * plan.rate), work / "teacher.pt")
    # With no gradients to keep, a whole step's letters fit at once.
    write_advice(teacher, examples, plan.lots_per_step * plan.lot_letters, work)
    print("Training the student.", file=sys.stderr)
