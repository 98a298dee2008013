import json
import os
import subprocess
from pathlib import Path

import numpy as np
import pytest
import torch

from dabira_training.command import main
from dabira_training.export import to_onnx
from dabira_training.float_graph import INT8_FILE, to_float_graph
from dabira_training.tagger import Shape, Tagger

DABIRA = ["node", os.environ.get("DABIRA_BIN", str(Path(__file__).parents[2] / "packages/cli/dist/bin.js"))]
SMALL = ["--hidden", "32", "--layers", "2", "--threads", "1", "--dabira", " ".join(DABIRA)]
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
        return main([str(pairs), "--out", str(tmp_path / out), *SMALL, *options])

    return run


def test_one_command_gives_models_that_the_command_runs(train, tmp_path):
    assert train("run", "--steps", "90") == 0
    for sources, targets in [(PAIRS.keys(), PAIRS.values()), (PAIRS.values(), PAIRS.keys())]:
        command = [*DABIRA, "--models", str(tmp_path / "run"), "--text", "\n".join(sources)]
        assert subprocess.check_output(command, encoding="utf-8").lower().splitlines() == list(targets)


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


@pytest.mark.parametrize("widths", [Shape.widths, (0, 8, 48, 16)])
def test_both_graphs_agree_with_pytorch(widths, tmp_path):
    import onnxruntime

    torch.manual_seed(0)
    model = Tagger(Shape(hidden=24, widths=widths), [9, 9, 9, 9], [[0]] * 9, 12).eval()
    features = torch.randint(9, (30, 1, 4))
    expected = model(features).detach().numpy()
    network = to_onnx(model)
    for name, graph in {INT8_FILE: network, "float.onnx": to_float_graph(network)}.items():
        (tmp_path / name).write_bytes(graph)
        session = onnxruntime.InferenceSession(tmp_path / name)
        [actual] = session.run(None, {"features": features.int().numpy()})
        assert np.abs(actual - expected).max() < 0.05 * np.abs(expected).max()


def test_the_formalizer_learns_from_broken_formal_text(tmp_path):
    (tmp_path / "text.txt").write_text("کتاب را بگذار روی میز\nاو کتاب را می‌خواند\n" * 20, "utf-8")
    (tmp_path / "pairs.tsv").write_text("colloquial\tformal\nاون میره\tاو می‌رود\n", "utf-8")
    files = [str(tmp_path / "pairs.tsv"), "--text", str(tmp_path / "text.txt"), "--out", str(tmp_path)]
    assert main([*files, "--to", "formal", "--steps", "80", "--mix", "text=200", *SMALL]) == 0
    command = [*DABIRA, "formalize", "--models", str(tmp_path), "--text", "کتاب رو بذار رو میز"]
    assert subprocess.check_output(command, encoding="utf-8").strip() == "کتاب را بگذار روی میز"
