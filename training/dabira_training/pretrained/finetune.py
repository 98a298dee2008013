"""Fine-tuning with the transformers Trainer, for the recipe's epochs or until a budget is spent."""

import math
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import peft
import torch
import transformers

from ..device import compute_seconds, gpu_name
from ..errors import TrainingError
from .base import Base, is_tied
from .pairs import Pair
from .recipe import Recipe

LOG_SECONDS = 30
SAVE_SECONDS = 600


class Budget(transformers.TrainerCallback):
    """Counts compute time across interruptions, and ends the run when it is spent."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.began = compute_seconds()
        self.logged = self.saved = time.monotonic()

    def spent(self) -> float:
        return compute_seconds() - self.began

    def on_train_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self.began = compute_seconds() - max((log.get("seconds", 0) for log in state.log_history), default=0)

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        now = time.monotonic()
        if self.spent() >= self.seconds:
            control.should_training_stop = control.should_log = True
        if now - self.saved > SAVE_SECONDS:
            control.should_save = control.should_log = True
            self.saved = now
        if now - self.logged > LOG_SECONDS:
            control.should_log = True

    def on_prediction_step(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        if time.monotonic() - self.logged > LOG_SECONDS:
            self.say("measuring on dev")

    def on_epoch_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        control.should_log = True

    def on_log(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        log = state.log_history[-1]
        log["seconds"] = self.spent()
        for name, label in (("loss", "loss"), ("eval_loss", "dev loss")):
            if name in log:
                self.say(f"step {state.global_step} of {state.max_steps}: {label} {log[name]:.3f}")

    def say(self, message: str) -> None:
        self.logged = time.monotonic()
        print(f"{self.spent():.0f} s, {message}", file=sys.stderr)


def encode(base: Base, pairs: Sequence[Pair], recipe: Recipe, name: str) -> list[dict[str, list[int]]]:
    positions = getattr(base.model.config, "max_position_embeddings", math.inf)
    limit = recipe.max_characters
    encoded = (base.encode(a, b) for a, b in pairs if 0 < len(a) <= limit and 0 < len(b) <= 2 * limit)
    rows = [row for row in encoded if max(map(len, row.values())) <= positions]
    if pairs and not rows:
        raise TrainingError(f"Each of the {name} pairs is empty or over {limit} characters.")
    if len(rows) < len(pairs):
        print(f"Left out {len(pairs) - len(rows)} {name} pairs that are empty or too long.", file=sys.stderr)
    unknown = base.tokenizer.unk_token_id
    if unknown != base.tokenizer.eos_token_id and (count := sum(unknown in row["labels"] for row in rows)):
        print(f"{count} {name} targets have characters that this tokenizer cannot write.", file=sys.stderr)
    return rows


def add_adapters(base: Base, recipe: Recipe) -> Any:
    model, added = base.model, base.tokenizer.convert_tokens_to_ids(base.added)
    # The model has never written the added pieces, so their rows of the output layer are trained too.
    rows = added if is_tied(model) else {"lm_head": added}
    config = peft.LoraConfig(
        task_type="SEQ_2_SEQ_LM" if model.config.is_encoder_decoder else "CAUSAL_LM",
        r=recipe.lora_rank,
        lora_alpha=recipe.lora_alpha,
        lora_dropout=recipe.lora_dropout,
        target_modules=recipe.lora_modules or None,
        trainable_token_indices=rows if added else None,
    )
    return peft.get_peft_model(model, config)


def curve_of(history: Sequence[dict[str, float]]) -> list[dict[str, float]]:
    points: dict[float, dict[str, float]] = {}
    for log in history:
        for name, label in (("loss", "train"), ("eval_loss", "dev")):
            if name in log:
                points.setdefault(log["step"], {"seconds": log["seconds"]})[label] = log[name]
    return list(points.values())


def finetune(
    base: Base,
    recipe: Recipe,
    train: Sequence[Pair],
    dev: Sequence[Pair],
    minutes: float,
    seed: int,
    work: Path,
) -> dict[str, Any]:
    """Leaves in `base` the epoch with the least dev loss, or else the last, and says how the run went."""
    rows, dev_rows = encode(base, train, recipe, "training"), encode(base, dev, recipe, "dev")
    if recipe.lora_rank:
        base.model = add_adapters(base, recipe)
    budget = Budget(60 * minutes)
    steps = math.ceil(recipe.epochs * math.ceil(len(rows) / recipe.batch))
    trained = [weights for weights in base.model.parameters() if weights.requires_grad]
    optimizer = torch.optim.AdamW(trained, recipe.rate, weight_decay=0, fused=True)
    # Linear decay to whichever end comes first, so that a run cut short is annealed too.
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: max(0.0, 1 - max(step / steps, budget.spent() / budget.seconds))
    )
    arguments = transformers.TrainingArguments(
        output_dir=str(work),
        max_steps=steps,
        per_device_train_batch_size=recipe.batch,
        per_device_eval_batch_size=recipe.batch,
        bf16=recipe.bf16,
        use_cpu=not torch.cuda.is_available(),
        seed=seed,
        eval_strategy="epoch" if dev else "no",
        save_strategy="epoch",
        save_total_limit=2,
        load_best_model_at_end=bool(dev),
        prediction_loss_only=True,
        logging_steps=max(steps // 20, 1),
        logging_nan_inf_filter=False,
        disable_tqdm=True,
        report_to="none",
    )
    trainer = transformers.Trainer(
        base.model,
        arguments,
        data_collator=transformers.DataCollatorForSeq2Seq(base.tokenizer),
        train_dataset=rows,
        eval_dataset=dev_rows or None,
        callbacks=[budget],
        optimizers=(optimizer, schedule),
    )
    trainer.remove_callback(transformers.PrinterCallback)
    # The state is written last, so a checkpoint without it was cut short.
    whole = [state.parent for state in work.glob("checkpoint-*/trainer_state.json")]
    last = max(whole, key=lambda folder: int(folder.name.rpartition("-")[2]), default=None)
    trainer.train(resume_from_checkpoint=str(last) if last else None)
    # This takes off the mixed precision, which the export must not trace.
    base.model = trainer.accelerator.unwrap_model(base.model, keep_fp32_wrapper=False)
    if not all(weights.isfinite().all() for weights in trained):
        raise TrainingError("The weights are no longer numbers. Try a lower rate, with another --work.")
    return {
        "cpuSeconds": budget.spent(),
        "gpu": gpu_name(),
        "steps": trainer.state.global_step,
        "epochs": trainer.state.epoch,
        "parameters": base.model.num_parameters(),
        "curve": curve_of(trainer.state.log_history),
    }
