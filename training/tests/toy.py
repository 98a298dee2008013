"""A corpus of four lines, and a network small enough to learn it in seconds."""

import os
from pathlib import Path

DABIRA = ["node", os.environ.get("DABIRA_BIN", str(Path(__file__).parents[2] / "packages/cli/dist/bin.js"))]
SMALL = ["--hidden", "32", "--layers", "2", "--threads", "1", "--dabira", " ".join(DABIRA)]
PAIRS = {
    "ман китоб хондам": "من کتاب خواندم",
    "гули сурх": "گل سرخ",
    "об ва нон": "آب و نان",
    "шаб дароз аст": "شب دراز است",
}
