"""Prints a peer's characters a second on one thread: time_peer.py fastest|published|tg2fa < JOBS.json"""

import json
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from subprocess import PIPE, Popen

SECONDS = 3
BATCH_SIZES = (16, 32, 64, 128)

Peer = Callable[[Sequence[str], Sequence[int]], None]


def load(name: str) -> list[Peer]:
    """The settings to try. The best counts."""
    if name == "tg2fa":
        script = Path(__file__).with_name("tg2fa.py")
        child = Popen([sys.executable, script], stdin=PIPE, stdout=PIPE, encoding="utf-8")

        def each(sources: Sequence[str], _lengths: Sequence[int]) -> None:
            assert child.stdin and child.stdout
            for source in sources:
                print(source, file=child.stdin, flush=True)
                child.stdout.readline()

        return [each]
    from parstranslit import ParsTranslit

    if name == "published":
        return [ParsTranslit("float32", beam=5, batch=1)]
    return [ParsTranslit("int8", beam=1, batch=size) for size in BATCH_SIZES]


jobs = json.load(sys.stdin)


def rate_of(peer: Peer) -> float:
    peer(jobs[-1]["sources"][:1], jobs[-1]["lengths"][:1])
    began, characters = time.perf_counter(), 0
    for job in jobs:
        peer(job["sources"], job["lengths"])
        characters += sum(map(len, job["sources"]))
        if time.perf_counter() - began > SECONDS:
            break
    return characters / (time.perf_counter() - began)


print(max(map(rate_of, load(sys.argv[1]))))
