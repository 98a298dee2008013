"""Fine-tuning's own logic. benchmarks/pretrained/check.ts takes each architecture through to TypeScript."""

import json
import math
import runpy
from dataclasses import replace
from pathlib import Path

import pytest
import torch
import transformers

from dabira_training.pretrained import finetune
from dabira_training.pretrained.base import frame, load_base
from dabira_training.pretrained.command import NOT_RUN, main
from dabira_training.pretrained.recipe import RECIPES, read_recipe

stand_ins = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/pretrained/stand_ins.py"))


@pytest.fixture
def command(tmp_path, monkeypatch):
    """Fine-tunes a tiny ByT5 for two epochs of four steps, and exports nothing."""
    monkeypatch.setattr("dabira_training.pretrained.export.write_graphs", lambda *_: None)
    monkeypatch.setattr("dabira_training.pretrained.run.SAMPLE_TOKENS", 2)
    torch.manual_seed(0)
    for part in stand_ins["byt5"]():
        part.save_pretrained(tmp_path / "base")
    pairs = stand_ins["write_pairs"](tmp_path / "pairs.jsonl", "tg", "fa", 32)
    fixed = ["byt5-small", pairs, "--to=fa", "--threads=1", f"--set=model={tmp_path / 'base'}"]
    return lambda *more, out="out": main([*fixed, "--out", str(tmp_path / out), *more])


def test_the_recipes_have_the_papers_settings():
    found = {name: (recipe.rate, recipe.batch) for name in RECIPES if (recipe := read_recipe(name))}
    arabov = dict.fromkeys(["byt5-small", "mt5-small-lora", "mbart-50"], (3e-4, 8))
    assert found == {**arabov, "parsgpt2": (5e-4, 48), "parst5": (3e-4, 4)}


@pytest.mark.parametrize(
    ("change", "message"),
    [("rat=1", "no setting"), ("batch=1.5", "type int"), ("rate=0", "above 0"), ("epochs=nan", "above 0")],
)
def test_a_wrong_setting_is_named(command, capsys, change, message):
    assert command("--check", "--set", change) == 1
    assert message in capsys.readouterr().err


def test_bytes_are_numbered_as_byt5_numbers_them():
    original = transformers.ByT5Tokenizer()
    text = " Ҷ, می\u200cروم 😀 [1] ."
    assert frame(original, "", "")[0].encode(text) == original.encode(text)


def saved_stand_in(name, folder):
    model, tokenizer = stand_ins["STAND_INS"][name][0]()
    for part in (model, tokenizer):
        part.save_pretrained(folder)
    return model, tokenizer, read_recipe(name, [f"model={folder}"])


@pytest.mark.parametrize("name", ["mt5-small-lora", "mbart-50", "parst5"])
def test_sentencepiece_keeps_the_half_space_and_a_letter_that_it_lacks(name, tmp_path):
    model, original, recipe = saved_stand_in(name, tmp_path)
    text = "جان\u200cها ҷон"
    assert "\u200c" not in original.decode(original.encode(text))
    base = load_base(recipe, "fa", [text])
    assert base.tokenizer.decode(base.tokenizer.encode(text), skip_special_tokens=True) == text
    # What the base model has learned stays where it was.
    assert original.get_vocab().items() <= base.tokenizer.get_vocab().items()
    assert torch.equal(base.model.lm_head.weight[: len(original)], model.lm_head.weight)


@pytest.mark.parametrize("name", ["mt5-small-lora", "mbart-50"])
def test_lora_trains_the_added_pieces_alone_of_the_output_layer(name, tmp_path):
    recipe = saved_stand_in(name, tmp_path / "base")[2]
    recipe = replace(recipe, epochs=1, bf16=False, lora_rank=2, lora_modules=["q", "q_proj"])
    pair = ("ҷон", "جان\u200cها")
    base = load_base(recipe, "fa", pair)
    before = base.model.lm_head.weight.detach().clone()
    finetune.finetune(base, recipe, [pair], [pair], math.inf, 0, tmp_path / "work")
    changed = (base.model.merge_and_unload().lm_head.weight != before).any(dim=1).nonzero().flatten()
    assert base.tokenizer.convert_ids_to_tokens(changed.tolist()) == ["ҷ", "\u200c"]


def test_a_model_that_cannot_be_had_is_not_run(command, tmp_path):
    assert command(f"--set=model={tmp_path / 'nothing'}") == NOT_RUN


def test_a_budget_ends_the_run(command, tmp_path):
    assert command("--minutes=0.000001") == 0
    assert json.loads((tmp_path / "out/work/to-fa/result.json").read_text())["steps"] == 1


def test_an_interrupted_run_ends_as_a_whole_one_does(command, tmp_path, monkeypatch, capsys):
    def interrupt(self, args, state, control, **_):
        if state.global_step == 6:
            raise KeyboardInterrupt

    assert command(out="whole") == 0
    with monkeypatch.context() as patch:
        patch.setattr(finetune.Budget, "on_step_end", interrupt)
        assert command() == 130
    assert command("--seed=1") == 1
    assert "other pairs or settings" in capsys.readouterr().err
    assert command() == 0
    assert "step 1 of" not in capsys.readouterr().err
    weights = [tmp_path / out / "work/to-fa/checkpoint-8/model.safetensors" for out in ("whole", "out")]
    assert weights[0].read_bytes() == weights[1].read_bytes()


def test_a_folder_of_something_else_is_not_replaced(command, tmp_path):
    manifest = tmp_path / "out/to-fa/manifest.json"
    manifest.parent.mkdir(parents=True)
    manifest.write_text('{"format": 1}')
    assert command() == 1
    assert manifest.read_text() == '{"format": 1}'
