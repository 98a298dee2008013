import subprocess

import numpy as np
import pytest
import torch
import transformers
from tokenizers import Tokenizer, models, pre_tokenizers, processors
from toy import DABIRA, PAIRS

from dabira_training.teacher.advice import AdvisedExamples
from dabira_training.teacher.reader import TokenExamples, load_encoder

TAUGHT = ["--to", "tg", "--teacher", "5", "--teacher-hidden", "48", "--lot", "256"]
CPU = torch.device("cpu")
WORDS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *sorted({word for fa in PAIRS.values() for word in fa.split()})]


@pytest.fixture
def encoder(tmp_path):
    """A BERT of random weights, whose tokens are words."""
    backend = Tokenizer(models.WordLevel({word: at for at, word in enumerate(WORDS)}, "[UNK]"))
    backend.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    backend.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    folder = tmp_path / "encoder"
    transformers.PreTrainedTokenizerFast(tokenizer_object=backend, pad_token="[PAD]").save_pretrained(folder)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2, "num_hidden_layers": 3}
    transformers.BertModel(transformers.BertConfig(vocab_size=len(WORDS), **sizes)).save_pretrained(folder)
    return str(folder)


@pytest.fixture
def unlabelled(tmp_path):
    (tmp_path / "tales.txt").write_text("".join(f"{fa}\n\n" for fa in PAIRS.values()) * 150, "utf-8")
    return ["--unlabelled", str(tmp_path / "tales.txt")]


def test_a_student_learns_from_text_that_only_its_teacher_labels(train, unlabelled, tmp_path):
    assert train("run", *TAUGHT, *unlabelled, "--steps", "150", "--mix", "pairs=0.000001") == 0
    command = [*DABIRA, "--models", str(tmp_path / "run"), "--text", "\n".join(PAIRS.values())]
    assert subprocess.check_output(command, encoding="utf-8").splitlines() == list(PAIRS)


def test_each_letter_reads_its_own_token(train, encoder, unlabelled, tmp_path):
    assert train("run", *TAUGHT, *unlabelled, "--steps", "2", "--encoder", encoder) == 0
    work = tmp_path / "run/work/to-tg"
    examples = TokenExamples(work, load_encoder(encoder)[1])
    lot = np.arange(len(examples.lengths) - 4, len(examples.lengths))
    batch = examples.batch(lot, CPU)
    for row, text in enumerate(PAIRS.values()):
        read = [WORDS[token] for token in batch.tokens[row, batch.owners[: len(text), row]]]
        assert read == [word for word in text.split() for _ in f"{word} "][:-1]
        assert batch.is_token[row].sum() == len(text.split()) + 2

    # Padding gets no advice, and each letter's chances make most of a whole.
    advised = AdvisedExamples(work).batch(lot, CPU).chances.sum(-1)
    for row, text in enumerate(PAIRS.values()):
        assert advised[: len(text), row].tolist() == pytest.approx([1] * len(text), abs=0.01)
        assert not advised[len(text) :, row].any()


def test_what_a_teacher_cannot_use_is_named(train, unlabelled, tmp_path, capfd):
    with pytest.raises(SystemExit):
        train("a", "--to", "tg", *unlabelled)
    assert "--unlabelled needs --teacher" in capfd.readouterr().err
    assert train("b", *TAUGHT, "--encoder", str(tmp_path)) == 1
    assert "cannot be had" in capfd.readouterr().err
    assert train("c", *TAUGHT, *unlabelled, "--to", "fa") == 1
    assert "tales.txt has no Tajik text" in capfd.readouterr().err
