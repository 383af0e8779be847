"""Steps, hints and ratings."""
