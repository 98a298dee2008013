"""The decoder in TypeScript against PyTorch, and `dabira bench` with real training."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch

from dabira_training import loop
from dabira_training.bench import build
from dabira_training.plan import Plan, Progress
from dabira_training.seq2seq.export import export
from dabira_training.seq2seq.pairs import END, START, Pairs
from dabira_training.seq2seq.stepwise import Stepwise

ROOT = Path(__file__).parents[2]
DABIRA = ["node", os.environ.get("DABIRA_BIN", str(ROOT / "packages/cli/dist/bin.js"))]
RECIPES = json.loads((ROOT / "packages/bench/src/training/recipes.json").read_text("utf-8"))
SEQ2SEQ = [name for name, recipe in RECIPES.items() if recipe["family"] != "tagger"]
NARROW = {"width": 32, "feedForward": 48, "embedding": 12, "encoderHidden": 16, "hidden": 24}
UNKNOWN = 2
SOURCE, TARGET = " @_абдмнор", " @_ابدرمن"
# Some have one length, so that they share a batch and end at different steps.
PHRASES = ["бод", "нон", "мор", "дар", "об", "о", "бародар", "дар бар", "ман ба дар", "зор"]
BEAMS = (1, 4)


def encode(text, symbols, markers):
    marked = "@" + text.replace(" ", "@_@") + "@" if markers else text
    return [symbols.index(letter) + 3 if letter in symbols else UNKNOWN for letter in marked] + [END]


@torch.no_grad()
def search(model, source, width):
    """Beam search with no cache and no batch: each hypothesis is scored from its start, as in training."""
    live, ended, limit = [(0.0, [])], [], 2 * len(source) + 10
    while live:
        previous = torch.tensor([[START, *tokens] for _, tokens in live])
        scores = model(torch.tensor([source] * len(live)), previous)[:, -1].log_softmax(1).tolist()
        longer = [
            (score + row[token], [*tokens, token])
            for (score, tokens), row in zip(live, scores, strict=True)
            for token in range(len(row))
            if token not in (START, UNKNOWN)
        ]
        live = []
        for score, tokens in sorted(longer, key=lambda pair: -pair[0])[: width - len(ended)]:
            (ended if tokens[-1] == END or len(tokens) == limit else live).append((score, tokens))
    tokens = max(ended, key=lambda pair: pair[0] / len(pair[1]))[1]
    text = "".join(TARGET[token - 3] for token in tokens if token != END)
    return " ".join(text.replace("@", "").replace("_", " ").split())


def half_trained(recipe):
    """A narrow model after a few steps on random words: unsure enough for the width of a search to matter."""
    torch.manual_seed(1)
    model = build({**recipe, **NARROW}, len(SOURCE) + 3, len(TARGET) + 3)
    optimizer = torch.optim.Adam(model.parameters(), 0.01)
    for step in range(24):
        letters = torch.randint(3, len(TARGET) + 3, (16, 2 + step % 5))
        tokens = torch.nn.functional.pad(letters, (0, 1), value=END)
        scores = model(tokens, torch.nn.functional.pad(letters, (1, 0), value=START))
        torch.nn.functional.cross_entropy(scores.flatten(0, 1), tokens.flatten()).backward()
        optimizer.step()
        optimizer.zero_grad()
    return model.eval()


@pytest.fixture(scope="module")
def decoded(tmp_path_factory):
    """For each architecture and beam, PyTorch's answers and those of each ONNX runtime."""
    torch.set_num_threads(1)
    folder, expected = tmp_path_factory.mktemp("models"), {}
    for name in SEQ2SEQ:
        model, markers = half_trained(RECIPES[name]), RECIPES[name]["markers"]
        manifest = {"format": 1, "to": "fa", "source": SOURCE, "target": TARGET, "markers": markers}
        export(model, {**manifest, "maxLength": 64}, folder / name / "to-fa")
        sources = [encode(phrase, SOURCE, markers) for phrase in PHRASES]
        expected[name] = [[search(model, source, beam) for source in sources] for beam in BEAMS]
    job = json.dumps({"folder": str(folder), "names": SEQ2SEQ, "beams": BEAMS, "phrases": PHRASES})
    command = ["node", "scripts/run-ts.mjs", "training/tests/decode.ts", job]
    return expected, json.loads(subprocess.check_output(command, cwd=ROOT))


@pytest.mark.parametrize("name", SEQ2SEQ)
def test_typescript_decodes_as_pytorch_does(decoded, name):
    expected, actual = decoded
    greedy, beam = expected[name]
    assert greedy != beam and len(set(greedy)) > 3
    assert actual[name] == {"wasm": [greedy, beam], "node": [greedy, beam]}


def test_stepwise_gives_the_gradients_of_a_plain_layer():
    torch.manual_seed(0)
    linear, first = torch.nn.Linear(5, 5), torch.randn(3, 5, requires_grad=True)

    def gradients(layer):
        state = first
        for _ in range(4):
            state = layer(state).tanh()
        return torch.autograd.grad(state.square().sum(), [first, *linear.parameters()])

    torch.testing.assert_close(gradients(Stepwise(linear, 4, 3, torch.float32)), gradients(linear))


def test_the_rate_follows_the_schedule():
    def rate(schedule, seconds, losses=()):
        progress = Progress(seconds, 100, 0, [{"dev": loss} for loss in losses])
        return progress.rate(Plan(1, rate=1, schedule=schedule))

    assert [rate("linear", 6), rate("linear", 39), rate("cosine", 30)] == pytest.approx([1, 0.5, 0.5])
    assert [rate("plateau", 30, [3, 2, 1]), rate("plateau", 30, [3, 1, 2, 1.5, 0.5])] == [1, 0.25]
    assert Progress(6, 1, 500).share(Plan(1, letters=1000)) == 0.5


def test_a_stopped_run_goes_on_and_ends_with_its_best_weights(tmp_path, monkeypatch):
    # The one dev pair contradicts the others, so its loss is lowest early.
    np.array([3, END, 3, END] * 8 + [3, END, 4, END], "<u2").tofile(tmp_path / "tokens.u16")
    (tmp_path / "pairs.json").write_text(json.dumps({"format": 1, "dev": 1}))
    pairs, checkpoint = Pairs(tmp_path), tmp_path / "checkpoint.pt"
    plan = Plan(1, steps=20, lot_letters=8, optimizer="adamw", warm_up=0, cpu_time=True, checks=10)
    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", 0)

    def stop_halfway(progress, *_):
        if progress.steps == 11:
            raise KeyboardInterrupt

    torch.manual_seed(0)
    first, second = (build({**RECIPES["parstranslit"], **NARROW}, 5, 5) for _ in range(2))
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(loop, "report", stop_halfway)
        loop.train(first, pairs, plan, checkpoint)
    before = torch.load(checkpoint)["progress"]["curve"]
    curve = loop.train(second, pairs, plan, checkpoint).curve
    assert (len(before), len(curve), curve[:5]) == (5, 10, before)
    assert curve[5]["train"] < curve[0]["train"] / 2
    lowest = min(point["dev"] for point in curve)
    assert loop.measure(second, pairs, torch.device("cpu"))[0] == pytest.approx(lowest, abs=0.05)
    assert lowest < curve[-1]["dev"] - 0.5


def test_bench_trains_scores_and_goes_on_after_a_stop(tmp_path):
    rng = np.random.default_rng(0)
    letters = list(zip("бдмнрш", "بدمنرش", strict=True))
    words = [[letters[at] for at in rng.integers(6, size=rng.integers(3, 5))] for _ in range(400)]
    rows = ["\t".join("".join(side) for side in zip(*word, strict=True)) for word in words]
    (tmp_path / "pairs.tsv").write_text("\n".join(["tg\tfa", *rows]), "utf-8")
    systems = [
        {"use": "tagger", "settings": {"hidden": 16}},
        {
            "use": "parstranslit",
            "settings": {
                "width": 32,
                "feedForward": 32,
                "rate": 0.01,
                "batch": 31,
                "warmUp": 10,
                "dropout": 0,
                "beam": 2,
            },
        },
        {"name": "broken", "use": "gru", "settings": {"maxLength": 1}},
    ]
    config = {"split": [8, 1, 1], "to": ["fa"], "steps": 120, "systems": systems}
    (tmp_path / "config.json").write_text(json.dumps(config))
    command = [
        *DABIRA,
        *shlex.split("bench pairs.tsv --config config.json --out out --python"),
        sys.executable,
    ]

    def bench():
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert "1 of 3 runs failed" in done.stderr
        runs = [json.loads(path.read_text("utf-8")) for path in (tmp_path / "out").glob("*.json")]
        return {run["system"]: run for run in runs}

    runs = bench()
    assert "No training row" in runs["broken"]["error"]
    for run in (runs["tagger"], runs["parstranslit"]):
        assert run["scores"]["chrf++"]["score"] > 80
        assert run["training"]["steps"] == 120
    curve = runs["parstranslit"]["training"]["curve"]
    assert curve[-1]["dev"] < curve[0]["dev"] / 2

    # As if it had been stopped while decoding: the model is not trained again.
    (tmp_path / "out/parstranslit.to-fa.seed-42.json").unlink()
    again = bench()["parstranslit"]
    assert again["scores"] == runs["parstranslit"]["scores"]
    assert again["training"]["cpuSeconds"] == runs["parstranslit"]["training"]["cpuSeconds"]
