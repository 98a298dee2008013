"""dabira-train-chooser: adds a wordbook and a chooser to a letter tagger."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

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
# A lot holds sentences of one length, so a step needs more lots than a tagger's does.
LOTS = 4


def parse_arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = create_parser("dabira-train-chooser", "Add a word-level chooser to a letter tagger.", ALL_INPUTS)
    parser.set_defaults(hidden=160, layers=2, rate=6e-3, batch=4608)
    add = parser.add_argument
    add("--to", choices=["fa", "tg"], required=True)
    add("--tagger", type=Path, required=True, help="the folder of models that dabira-train wrote")
    add("--trust", help="what each category counts for in the wordbook, such as news=0.5")
    add("--vector", type=int, default=56, help="the width of a word's vector")
    add("--teacher", help="a pretrained encoder's name or folder, such as FacebookAI/xlm-roberta-base")
    add("--teacher-layers", type=int, default=8, help="how many of its layers to keep (default: 8)")
    add("--teacher-minutes", type=positive, default=30, help="the budget for fine-tuning it (default: 30)")
    add("--teacher-batch", type=int, default=528, help="its words a step (default: 528)")
    add("--teacher-rate", type=positive, default=1e-4, help="its peak learning rate")
    add("--teacher-mix", type=parse_mix, default={}, help="changes to --mix for the teacher")
    add("--label-minutes", type=positive, default=30, help="the budget for its labelling (default: 30)")
    add("--variations", type=float, default=0, help="millions of words of varied sentences for it to label")
    return parser.parse_args(argv)


def run_teacher(examples: WordExamples, options: argparse.Namespace) -> None:
    # Imported here, since only a teacher needs transformers.
    from .teach import label_all
    from .teacher import Teacher

    if not (examples.has_kind("plain").any() or options.variations):
        raise TrainingError("A teacher needs text to label. Name some with --plain, or ask for --variations.")
    torch.manual_seed(options.seed)
    teacher = Teacher(examples, options.teacher, options.teacher_layers)
    plan = Plan(
        options.teacher_minutes,
        options.steps,
        options.seed,
        rate=options.teacher_rate,
        weight_decay=0.01,
        lot_letters=max(1, options.teacher_batch // Plan.lots_per_step),
        mix=options.mix | options.teacher_mix,
        optimizer="adamw",
        cpu_time=True,
    )
    train(teacher, examples, plan, examples.folder / "teacher.pt")
    report(teacher, examples)
    label_all(teacher, examples, options.mix, options.label_minutes, int(1e6 * options.variations))


def train_all(options: argparse.Namespace) -> None:
    name = f"to-{options.to}"
    work = options.out / "work" / f"{name}-chooser"
    more = ["--tagger", str(options.tagger), *(["--trust", options.trust] if options.trust else [])]
    prepare(work, options.to, options, ALL_INPUTS, more)
    examples = WordExamples(work)
    check_categories(examples, {**options.mix, **options.final_mix, **options.teacher_mix})
    if options.teacher:
        run_teacher(examples, options)
    examples.read_lessons()
    torch.manual_seed(options.seed)
    chooser = Chooser(examples.description, options.vector, options.hidden, options.layers, options.dropout)
    start_vectors(chooser, examples)
    train(chooser, examples, replace(plan_of(options, LOTS), cpu_time=True), work / "checkpoint.pt")
    report(chooser, examples)
    export(chooser, work, options.tagger / name, options.out / name)
    print(f"Wrote {options.out / name}", file=sys.stderr)


def main(argv: Sequence[str] | None = None) -> int:
    options = parse_arguments(argv)
    return run("dabira-train-chooser", options, lambda: train_all(options))
