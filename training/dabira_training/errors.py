class TrainingError(Exception):
    """A failure whose message is fit to show a user."""
