"""The word-level network that chooses among each word's readings, and the large teacher that labels text for it."""
