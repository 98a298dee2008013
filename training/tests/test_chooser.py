import json
import subprocess

import numpy as np
import pytest
import torch
from test_training import DABIRA, SMALL

from dabira_training.chooser.command import main
from dabira_training.command import main as train_tagger
from dabira_training.muon import FloatMuon

# Only the sentence tells the two readings of مرد and of گل apart, and says where the ezafe is.
PAIRS = {
    "мард омад": "مرد آمد",
    "шаб мурд": "شب مرد",
    "гули сурх": "گل سرخ",
    "обу гил": "آب و گل",
    "китобро хонд": "کتاب را خواند",
}


def run_dabira(models, texts):
    command = [*DABIRA, "--models", str(models), "--text", "\n".join(texts)]
    return subprocess.check_output(command, encoding="utf-8").lower().splitlines()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("chooser")
    (folder / "pairs.tsv").write_text(
        "tg\tfa\n" + "".join(f"{tg}\t{fa}\n" for tg, fa in PAIRS.items()) * 80, "utf-8"
    )
    assert train_tagger([str(folder / "pairs.tsv"), "--out", str(folder), "--steps", "40", *SMALL]) == 0
    return folder


def train(folder, out, to, *options):
    files = [str(folder / "pairs.tsv"), "--tagger", str(folder), "--out", str(folder / out)]
    return main([*files, "--to", to, "--vector", "8", *SMALL, *options])


@pytest.mark.parametrize(
    ("to", "sources", "targets"), [("tg", PAIRS.values(), PAIRS), ("fa", PAIRS, PAIRS.values())]
)
def test_a_chooser_reads_words_in_their_sentence(folder, to, sources, targets):
    assert train(folder, "plain", to, "--steps", "70", "--rate", "0.02", "--tagger-vectors", "2") == 0
    manifest = json.loads((folder / f"plain/to-{to}/manifest.json").read_text("utf-8"))
    assert (manifest["format"], manifest["vectors"]) == (2, 2)
    # The last word is in no pair, so the slimmed tagger has to spell it.
    *known, unknown = run_dabira(folder / "plain", [*sources, {"tg": "درخ", "fa": "дарх"}[to]])
    assert known == list(targets)
    assert unknown.startswith({"tg": "д", "fa": "د"}[to])


def test_a_teacher_labels_plain_text(folder):
    from tokenizers import Tokenizer, models
    from transformers import PreTrainedTokenizerFast, XLMRobertaConfig, XLMRobertaModel

    words = ["<s>", "<pad>", "</s>", "<unk>", *sorted(set(" ".join(PAIRS.values()).split()))]
    pieces = Tokenizer(models.WordLevel({word: at for at, word in enumerate(words)}, "<unk>"))
    special = dict(zip(["cls_token", "pad_token", "sep_token", "unk_token"], words, strict=False))
    PreTrainedTokenizerFast(tokenizer_object=pieces, **special).save_pretrained(folder / "encoder")
    config = XLMRobertaConfig(
        vocab_size=len(words),
        hidden_size=32,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=32,
    )
    XLMRobertaModel(config).save_pretrained(folder / "encoder")
    (folder / "plain.txt").write_text("آب و کتاب\nمرد سرخ آمد\n" * 3, "utf-8")

    teacher = [
        "--teacher",
        str(folder / "encoder"),
        "--teacher-layers",
        "1",
        "--plain",
        str(folder / "plain.txt"),
    ]
    assert train(folder, "taught", "tg", "--steps", "5", *teacher) == 0
    taught = np.load(folder / "taught/work/to-tg-chooser/taught.npz")
    assert len(taught["sentences"]) == 6
    # For each token, the gaps' chances and the options' each add up to one.
    assert taught["chances"][:, 2:].sum(1) == pytest.approx(np.full(18, 2), abs=0.01)
    assert taught["states"].shape == (18, 96)
    assert taught["states"].any(1).all()


def test_a_teacher_with_nothing_to_label_is_refused(folder, capsys):
    assert train(folder, "idle", "tg", "--teacher", "unused") == 1
    assert "--plain" in capsys.readouterr().err


def test_muon_in_float32_steps_as_pytorch_does():
    torch.manual_seed(0)
    start, gradients = torch.randn(12, 8), torch.randn(3, 12, 8)

    def steps(kind):
        weight = torch.nn.Parameter(start.clone())
        optimizer = kind([weight], 0.1, 0.05, adjust_lr_fn="match_rms_adamw")
        for weight.grad in gradients:
            optimizer.step()
        return weight.detach() - start

    expected = steps(torch.optim.Muon)
    assert (steps(FloatMuon) - expected).norm() < 0.05 * expected.norm()
