"""Answers a JSON list of jobs on standard input with what sacreBLEU, NLTK and SciPy say."""

import json
import sys
import time
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from sacrebleu.metrics import BLEU, CHRF, TER

Job = dict[str, Any]

SACREBLEU = {"chrf": CHRF, "bleu": BLEU, "ter": TER}
OPTION_NAMES = {"maxOrder": "max_ngram_order", "noPunctuation": "no_punct"}


def sacrebleu_metric(job: Job, **defaults: bool) -> Any:
    def python_name(name: str) -> str:
        return OPTION_NAMES.get(name) or "".join(f"_{c.lower()}" if c.isupper() else c for c in name)

    options = {python_name(name): value for name, value in job["options"].items()}
    return SACREBLEU[job["metric"]](**(defaults | options))


def reference_streams(job: Job) -> list[list[str | None]]:
    most = max(map(len, job["references"]))
    return [[texts[i] if i < len(texts) else None for texts in job["references"]] for i in range(most)]


def score_with_sacrebleu(job: Job) -> Job:
    metric = sacrebleu_metric(job)
    # The two steps of corpus_score, taken apart so that each segment is measured once, not twice.
    statistics = metric._extract_corpus_statistics(job["hypotheses"], reference_streams(job))
    lone = sacrebleu_metric(job, effective_order=True) if job["metric"] == "bleu" else metric
    return {
        "sentences": [lone._aggregate_and_compute([list(row)]).score for row in statistics],
        "corpus": metric._aggregate_and_compute(statistics).score,
        "signature": str(metric.get_signature()),
    }


def time_sacrebleu(job: Job) -> Job:
    metric, streams = sacrebleu_metric(job), reference_streams(job)
    wall, cpu = time.perf_counter(), time.process_time()
    score = metric.corpus_score(job["hypotheses"], streams).score
    return {"score": score, "cpu": time.process_time() - cpu, "wall": time.perf_counter() - wall}


def score_meteor(job: Job) -> Job:
    from nltk.translate.meteor_score import meteor_score

    options = dict(job["options"])
    stem_length, synonyms = options.pop("stemLength", None), options.pop("synonyms", {})

    def synsets(word: str) -> list[SimpleNamespace]:
        lemmas = [SimpleNamespace(name=lambda name=name: name) for name in synonyms.get(word, [])]
        return [SimpleNamespace(lemmas=lambda: lemmas)]

    options["stemmer"] = SimpleNamespace(stem=lambda word: word[:stem_length])
    options["wordnet"] = SimpleNamespace(synsets=synsets)
    scores = [
        meteor_score([text.split() for text in references], hypothesis.split(), **options)
        for hypothesis, references in zip(job["hypotheses"], job["references"], strict=True)
    ]
    return {"sentences": scores, "corpus": sum(scores) / len(scores)}


def score_edits(job: Job) -> Job:
    from nltk.metrics.distance import edit_distance

    split: Callable[[str], list[str]] = str.split if job["metric"] == "wer" else list
    rows = []
    for hypothesis, references in zip(job["hypotheses"], job["references"], strict=True):
        rivals = [(edit_distance(split(hypothesis), split(text)), len(split(text))) for text in references]
        edits, length = min(rivals, key=lambda rival: rival[0])
        rows.append((edits, 1 if job["metric"] == "meanEditDistance" else length))
    return {
        "sentences": [edits / length if length else min(edits, 1) for edits, length in rows],
        "corpus": sum(edits for edits, _ in rows) / sum(length for _, length in rows),
    }


def paired_tests(job: Job) -> Job:
    from scipy import stats

    tests = {"pairedTTest": stats.ttest_rel, "wilcoxon": stats.wilcoxon}
    results = {name: test(job["first"], job["second"]) for name, test in tests.items()}
    return {name: [float(result.statistic), float(result.pvalue)] for name, result in results.items()}


def bootstrap(job: Job) -> Job:
    import numpy as np
    from scipy import stats

    def interval(values: Any) -> Any:
        return stats.bootstrap((values,), np.mean, n_resamples=job["resamples"], method="percentile", rng=1)

    differences = np.subtract(job["second"], job["first"])
    paired = interval(differences)
    centred = paired.bootstrap_distribution - differences.mean()
    return {
        "baseline": list(interval(job["first"]).confidence_interval),
        "difference": list(paired.confidence_interval),
        "pValue": float(np.mean(np.abs(centred) >= abs(differences.mean()))),
    }


def score(job: Job) -> Job:
    if job["metric"] in SACREBLEU:
        return score_with_sacrebleu(job)
    return score_meteor(job) if job["metric"] == "meteor" else score_edits(job)


if __name__ == "__main__":
    handlers = {"score": score, "time": time_sacrebleu, "tests": paired_tests, "bootstrap": bootstrap}
    json.dump([handlers[job["kind"]](job) for job in json.load(sys.stdin.buffer)], sys.stdout)
