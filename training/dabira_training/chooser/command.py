"""dabira-train-chooser: adds a wordbook and a chooser to a letter tagger."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from ..commands import INPUTS, check_categories, create_parser, parse_mix, plan_of, positive, prepare, run
from ..errors import TrainingError
from ..loop import Plan, train
from .examples import WordExamples
from .export import export
from .measure import report
from .network import Chooser, start_vectors

ALL_INPUTS = {
    **INPUTS,
    "spoken": "Farsi with its phonemes, which show the ezafe",
    "marked": "Farsi in which each ezafe is written as a kasra",
    "plain": "text in the source language, for the teacher to label",
}
# The draft only has to tell the hard sentences from the easy ones.
DRAFT_SHARE = 0.04


def parse_arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = create_parser("dabira-train-chooser", "Add a word-level chooser to a letter tagger.", ALL_INPUTS)
    parser.set_defaults(hidden=160, layers=2, rate=6e-3)
    add = parser.add_argument
    add("--to", choices=["fa", "tg"], required=True)
    add("--tagger", type=Path, required=True, help="the folder of models that dabira-train wrote")
    add("--trust", help="what each category counts for in the wordbook, such as news=0.5")
    add("--vector", type=int, default=56, help="the width of a word's vector")
    add("--tagger-vectors", type=int, help="how many of the tagger's word vectors to keep (default: all)")
    add("--teacher", help="a pretrained encoder's name or folder, such as FacebookAI/xlm-roberta-base")
    add("--teacher-layers", type=int, default=8, help="how many of its layers to keep (default: 8)")
    add("--teacher-minutes", type=positive, default=30, help="the budget for fine-tuning it (default: 30)")
    add("--teacher-mix", type=parse_mix, help="the categories that it learns from (default: as --mix)")
    add("--label-minutes", type=positive, default=30, help="the budget for labelling --plain (default: 30)")
    return parser.parse_args(argv)


def train_chooser(
    examples: WordExamples, options: argparse.Namespace, share: float, checkpoint: str
) -> Chooser:
    torch.manual_seed(options.seed)
    chooser = Chooser(examples.description, options.vector, options.hidden, options.layers, options.dropout)
    start_vectors(chooser, examples)
    plan = replace(
        plan_of(options), minutes=share * options.minutes, lot_letters=768, lots_per_step=6, cpu_time=True
    )
    train(chooser, examples, plan, examples.folder / checkpoint)
    report(chooser, examples)
    return chooser


def run_teacher(examples: WordExamples, options: argparse.Namespace) -> None:
    # Imported here, since only a teacher needs transformers.
    from .teach import by_doubt, label_plain
    from .teacher import Teacher

    if not examples.is_plain.any():
        raise TrainingError("A teacher needs text to label. Name some with --plain.")
    if not (order := examples.folder / "order.npy").exists():
        np.save(order, by_doubt(examples, train_chooser(examples, options, DRAFT_SHARE, "draft.pt")))
    teacher = Teacher(examples, options.teacher, options.teacher_layers, frozen=options.teacher_layers // 4)
    left_out = {group["name"]: 0.0 for group in examples.groups}
    plan = Plan(
        options.teacher_minutes,
        options.steps,
        options.seed,
        rate=1e-4,
        weight_decay=0.01,
        lot_letters=176,
        mix=left_out | options.teacher_mix if options.teacher_mix else options.mix,
        optimizer="adamw",
        warm_up=30,
        cpu_time=True,
    )
    train(teacher, examples, plan, examples.folder / "teacher.pt")
    label_plain(teacher, examples, np.load(order), options.label_minutes)


def train_all(options: argparse.Namespace) -> None:
    name = f"to-{options.to}"
    work = options.out / "work" / f"{name}-chooser"
    more = ["--tagger", str(options.tagger), *(["--trust", options.trust] if options.trust else [])]
    prepare(work, options.to, options, ALL_INPUTS, more)
    examples = WordExamples(work)
    check_categories(examples, {**options.mix, **options.final_mix, **(options.teacher_mix or {})})
    if options.teacher:
        run_teacher(examples, options)
        examples = WordExamples(work)
    chooser = train_chooser(examples, options, 1, "checkpoint.pt")
    export(chooser, work, options.tagger / name, options.out / name, options.tagger_vectors)
    print(f"Wrote {options.out / name}", file=sys.stderr)


def main(argv: Sequence[str] | None = None) -> int:
    options = parse_arguments(argv)
    return run("dabira-train-chooser", options, lambda: train_all(options))
