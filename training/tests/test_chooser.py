import json
import subprocess

import numpy as np
import pytest
import torch
from test_training import DABIRA, SMALL

from dabira_training.chooser.command import main
from dabira_training.chooser.examples import WordExamples
from dabira_training.chooser.vary import splice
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
    assert train(folder, "plain", to, "--steps", "70", "--rate", "0.02", "--vectors", "9") == 0
    manifest = json.loads((folder / f"plain/to-{to}/manifest.json").read_text("utf-8"))
    assert manifest["format"] == 2
    # The last word is in no pair, so the tagger has to spell it.
    *known, unknown = run_dabira(folder / "plain", [*sources, {"tg": "درخ", "fa": "дарх"}[to]])
    assert known == list(targets)
    assert unknown.startswith({"tg": "д", "fa": "د"}[to])


def test_a_teacher_labels_plain_text_and_variations(folder):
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
    work = folder / "taught/work/to-tg-chooser"
    # The second run finds everything labelled.
    for _ in range(2):
        assert train(folder, "taught", "tg", "--steps", "5", "--variations", "0.0006", *teacher) == 0
        assert len(list(work.glob("lesson-*.pt"))) == 2
    examples = WordExamples(work)
    examples.read_lessons()
    assert examples.taught_starts.all()
    words = (work / "words.txt").read_text("utf-8").split()

    def sentences_of(name):
        group = [group["name"] for group in examples.groups].index(name)
        for lot in examples.deal(np.flatnonzero(examples.group_ids == group), 999, np.random.default_rng(0)):
            batch = examples.batch(lot, examples.device)
            # For each token, the gaps' chances and the options' each add up to one.
            assert batch.taught[..., 2:].sum(-1).cpu().numpy() == pytest.approx(2, abs=0.01)
            assert batch.states.any(-1).all()
            assert not batch.right.any()
            yield from (" ".join(words[word] for word in sentence) for sentence in batch.words.T)

    plain = sorted(sentences_of("plain"))
    assert plain == ["آب و کتاب"] * 3 + ["مرد سرخ آمد"] * 3
    assert len(set(sentences_of("variations")) - {*plain, *PAIRS.values()}) > 10


def test_a_splice_goes_on_from_a_shared_word_within_a_group():
    torch.manual_seed(0)
    words = torch.tensor([1, 9, 2, 3, 4, 9, 5, 6, 7, 9, 8] * 50)
    places, lengths = splice(words, torch.tensor([3, 5, 3] * 50), torch.tensor([0, 0, 1] * 50))
    found = {tuple(sentence.tolist()) for sentence in words[places].split(lengths.tolist())}
    assert found == {(1, 9, 2), (3, 4, 9, 5, 6), (7, 9, 8), (1, 9, 5, 6), (3, 4, 9, 2)}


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
