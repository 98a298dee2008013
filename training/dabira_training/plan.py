"""What a run is to do, how far it has come, and the learning rate that follows from the two."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import Literal

# The linear schedule is flat, and falls to nothing over this share of the run.
DECAY_SHARE = 0.7


@dataclass(frozen=True)
class Plan:
    minutes: float
    # With this, the run is the same on every machine that finishes it within `minutes`.
    steps: int | None = None
    seed: int = 1
    rate: float = 1e-2
    weight_decay: float = 0.05
    lot_letters: int = 2048
    mix: Mapping[str, float] = field(default_factory=dict)
    final_mix: Mapping[str, float] = field(default_factory=dict)
    # One step sums lots of several lengths, so that it is not all names or all long sentences.
    lots_per_step: int = 3
    optimizer: Literal["muon", "adamw"] = "muon"
    schedule: Literal["linear", "cosine", "plateau", "constant"] = "linear"
    warm_up: int = 60
    # Stop after this many letters, if `minutes` allow it.
    letters: float | None = None
    # Count `minutes` in CPU time, which other work on the machine does not use up.
    cpu_time: bool = False
    # How often to measure the dev loss along the run. The run ends with the weights of the lowest.
    checks: int = 0


@dataclass
class Progress:
    seconds: float = 0
    steps: int = 0
    letters: int = 0
    # For each check: `seconds`, and the `train` and `dev` loss a letter.
    curve: list[dict[str, float]] = field(default_factory=list)

    def share(self, plan: Plan) -> float:
        by_time = self.seconds / (60 * plan.minutes)
        if plan.steps and by_time < 1:
            return self.steps / plan.steps
        return max(by_time, self.letters / (plan.letters or math.inf))

    def rate(self, plan: Plan) -> float:
        share = self.share(plan)
        match plan.schedule:
            case "linear":
                factor = (1 - share) / DECAY_SHARE
            case "cosine":
                factor = (1 + math.cos(math.pi * share)) / 2
            case "plateau":
                lowest = accumulate((point["dev"] for point in self.curve), min)
                factor = 0.5 ** sum(before == after for before, after in pairwise(lowest))
            case "constant":
                factor = 1
        return plan.rate * min(1, (self.steps + 1) / max(1, plan.warm_up), factor)
