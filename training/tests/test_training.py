import json
import subprocess
from pathlib import Path

import numpy as np
import pytest
import torch

from dabira_training.command import main
from dabira_training.export import to_onnx
from dabira_training.tagger import Shape, Tagger

DABIRA = ["node", str(Path(__file__).parents[2] / "packages/cli/dist/bin.js")]
PAIRS = {
    "ман китоб хондам": "من کتاب خواندم",
    "гули сурх": "گل سرخ",
    "об ва нон": "آب و نان",
    "шаб дароз аст": "شب دراز است",
}


@pytest.fixture
def train(tmp_path):
    pairs = tmp_path / "pairs.tsv"
    pairs.write_text("tg\tfa\n" + "".join(f"{tg}\t{fa}\n" for tg, fa in PAIRS.items()) * 150, "utf-8")

    def run(out, *options):
        small = ["--hidden", "32", "--layers", "2", "--threads", "1", "--dabira", " ".join(DABIRA)]
        return main([str(pairs), "--out", str(tmp_path / out), *small, *options])

    return run


def test_one_command_gives_models_that_the_command_runs(train, tmp_path):
    assert train("run", "--steps", "90") == 0
    for sources, targets in [(PAIRS.keys(), PAIRS.values()), (PAIRS.values(), PAIRS.keys())]:
        command = [*DABIRA, "--models", str(tmp_path / "run"), "--text", "\n".join(sources)]
        assert subprocess.check_output(command, encoding="utf-8").splitlines() == list(targets)


def test_a_seed_gives_one_model(train, tmp_path):
    def digest(out, seed):
        train(out, "--to", "fa", "--steps", "3", "--seed", seed)
        return json.loads((tmp_path / out / "to-fa/manifest.json").read_text("utf-8"))["files"]

    assert digest("a", "1") == digest("b", "1") != digest("c", "2")


def test_a_run_resumes_but_not_with_other_settings(train, tmp_path, capsys):
    def progress():
        return torch.load(tmp_path / "run/work/to-fa/checkpoint.pt")["progress"]

    train("run", "--to", "fa", "--steps", "3")
    first = progress()
    train("run", "--to", "fa", "--steps", "3")
    assert progress() == first
    train("run", "--to", "fa", "--steps", "5")
    assert progress()["steps"] == 5
    assert train("run", "--to", "fa", "--seed", "2") == 1
    assert "other files or settings" in capsys.readouterr().err


def test_the_budget_ends_a_run(train, tmp_path):
    assert train("run", "--to", "fa", "--minutes", "0.01", "--steps", "100000000") == 0
    assert (tmp_path / "run/to-fa/network.onnx").exists()


def test_an_unknown_category_is_named(train, capsys):
    assert train("run", "--to", "fa", "--mix", "nwes=2") == 1
    assert 'no category "nwes"' in capsys.readouterr().err


def test_the_int8_graph_agrees_with_pytorch():
    import onnxruntime

    torch.manual_seed(0)
    model = Tagger(Shape(hidden=24), [9, 9, 9, 9], [[0]] * 9, 12).eval()
    features = torch.randint(9, (30, 1, 4))
    expected = model(features).detach().numpy()
    [actual] = onnxruntime.InferenceSession(to_onnx(model)).run(None, {"features": features.int().numpy()})
    assert np.abs(actual - expected).max() < 0.05 * np.abs(expected).max()
