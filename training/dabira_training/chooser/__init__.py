"""The word-level network that chooses among each word's readings, and its teacher."""
