"""Writes a fine-tuned model as a folder that `createPretrainedEngine` opens."""

import hashlib
import json
import tempfile
from pathlib import Path

import peft

from ..errors import TrainingError
from .base import Base
from .graphs import write_graphs
from .recipe import Recipe

KIND = "pretrained"
FORMAT = 1


def check_replaceable(folder: Path) -> None:
    """An export replaces the whole folder, so that must be an earlier export."""
    try:
        if not folder.exists() or not any(folder.iterdir()):
            return
        if json.loads((folder / "manifest.json").read_bytes())["kind"] == KIND:
            return
    except (OSError, ValueError, KeyError, TypeError):
        pass
    raise TrainingError(f"{folder} holds something other than a fine-tuned model. Name another --out.")


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def export(base: Base, recipe: Recipe, to: str, folder: Path) -> None:
    """The folder is written aside first, so a failure leaves the old model."""
    model = base.model.merge_and_unload() if isinstance(base.model, peft.PeftModel) else base.model
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=folder.parent) as scratch:
        new = Path(scratch, "new")
        new.mkdir()
        write_graphs(model, new / "onnx")
        model.config.to_json_file(new / "config.json")
        model.generation_config.to_json_file(new / "generation_config.json")
        base.tokenizer.backend_tokenizer.no_padding()
        base.tokenizer.backend_tokenizer.save(str(new / "tokenizer.json"), pretty=False)
        files = sorted(path for path in new.rglob("*") if path.is_file())
        manifest = {
            "kind": KIND,
            "format": FORMAT,
            "to": to,
            "base": recipe.model,
            "maxCharacters": recipe.max_characters,
            "endToken": base.tokenizer.eos_token,
            "padToken": base.tokenizer.pad_token,
            "files": {path.relative_to(new).as_posix(): sha256(path) for path in files},
        }
        (new / "manifest.json").write_text(json.dumps(manifest, indent=2) + "\n")
        if folder.exists():
            folder.rename(Path(scratch, "old"))
        new.rename(folder)
