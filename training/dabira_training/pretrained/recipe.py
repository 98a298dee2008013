"""A model's name and its hyperparameters, from a TOML file and the command line."""

import math
import tomllib
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from ..errors import TrainingError

RECIPES = {path.stem: path for path in sorted((Path(__file__).parent / "recipes").glob("*.toml"))}
# The column that each target is made from.
SOURCES = {"fa": "tg", "tg": "fa", "formal": "colloquial"}
POSITIVE = ("epochs", "rate", "batch", "max_characters", "lora_alpha")


class UnavailableError(TrainingError):
    """The base model or a library cannot be had, so nothing was run."""


@dataclass(frozen=True)
class Recipe:
    # A name on the Hugging Face Hub, or a folder.
    model: str = ""
    epochs: float = 2.0
    rate: float = 3e-4
    batch: int = 8
    bf16: bool = False
    # Pairs with a longer source are left out, and the engine cuts longer lines.
    max_characters: int = 300
    # With a rank of 0, all the weights are trained.
    lora_rank: int = 0
    lora_alpha: int = 32
    lora_dropout: float = 0.0
    lora_modules: list[str] = field(default_factory=list)
    # The tokens that open a text in each language, for a model that has such.
    fa_code: str = ""
    tg_code: str = ""


DEFAULTS = asdict(Recipe())


def parse_setting(text: str) -> tuple[str, Any]:
    name, _, value = text.partition("=")
    if isinstance(DEFAULTS.get(name), str):
        return name, value
    try:
        return name, tomllib.loads(f"value = {value}")["value"]
    except tomllib.TOMLDecodeError:
        return name, value


def check_setting(name: str, value: Any) -> None:
    if name not in DEFAULTS:
        raise TrainingError(f'There is no setting "{name}". The settings are {", ".join(DEFAULTS)}.')
    kind = type(DEFAULTS[name])
    if type(value) is not kind and (kind, type(value)) != (float, int):
        raise TrainingError(f'"{name}" must be of type {kind.__name__}, not {value!r}.')
    if kind in (int, float) and not (0 < value < math.inf or (value == 0 and name not in POSITIVE)):
        raise TrainingError(f'"{name}" must be above 0, not {value}.')


def read_recipe(name: str, changes: Sequence[str] = ()) -> Recipe:
    """A recipe of ours by name, or a TOML file, with changes written as `name=value`."""
    path = RECIPES.get(name, Path(name))
    if not path.is_file():
        raise TrainingError(f'There is no recipe "{name}". Name a TOML file, or one of {", ".join(RECIPES)}.')
    try:
        settings = tomllib.loads(path.read_text("utf-8-sig")) | dict(map(parse_setting, changes))
    except ValueError as error:
        raise TrainingError(f"{path} is not TOML: {error}") from error
    for setting in settings.items():
        check_setting(*setting)
    if not settings.get("model"):
        raise TrainingError(f'{path} names no "model".')
    return Recipe(**settings)
