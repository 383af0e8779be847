"""The types of clue, a family to a file."""
