"""The TG2FA package (pip install tg2fa-translit) as a system: Tajik lines in, Farsi lines out."""

import sys

import torch
from tg2fa_translit import convert

torch.set_num_threads(1)
torch.set_grad_enabled(False)

for line in sys.stdin:
    try:
        answer = convert(line.rstrip("\n"))
    except (KeyError, IndexError):
        # It raises on some characters that it does not know. Such a row counts as all wrong.
        answer = ""
    print(answer.replace("\n", " "), flush=True)
