"""Where training runs, and the clock that goes with it."""

import time

import torch


def choose_device() -> tuple[torch.device, bool]:
    """The device, and whether bfloat16 is fast on it."""
    if torch.cuda.is_available():
        return torch.device("cuda"), torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.device("cpu"), torch.cpu._is_avx512_bf16_supported()


def gpu_name() -> str | None:
    return torch.cuda.get_device_name() if torch.cuda.is_available() else None


def compute_seconds() -> float:
    """The clock of a compute budget: CPU time, which other work does not use up, or wall time on a GPU."""
    return time.monotonic() if torch.cuda.is_available() else time.process_time()
