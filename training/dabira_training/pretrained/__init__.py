"""Fine-tunes models from Hugging Face, and exports them for `@dabira/neural/pretrained`."""

import os

# The Hub's client reports on its use unless this is set before it loads.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
