"""A whole puzzle, and its JSON."""
