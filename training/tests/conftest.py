import pytest
from toy import PAIRS, SMALL

from dabira_training.command import main


@pytest.fixture
def train(tmp_path):
    pairs = tmp_path / "pairs.tsv"
    pairs.write_text("tg\tfa\n" + "".join(f"{tg}\t{fa}\n" for tg, fa in PAIRS.items()) * 150, "utf-8")

    def run(out, *options):
        return main([str(pairs), "--out", str(tmp_path / out), *SMALL, *options])

    return run
