"""Formalizes standard input with Hazm, a line at a time. Each word gets its first reading."""

import sys

from hazm import InformalNormalizer

normalizer = InformalNormalizer()
for line in sys.stdin:
    print(" ".join(readings[0] for sentence in normalizer.normalize(line) for readings in sentence))
