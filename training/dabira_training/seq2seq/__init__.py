"""The papers' encoder-decoders. `dabira bench` turns text into numbers for them, and runs their exports."""
