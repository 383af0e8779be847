"""Making puzzles: generating them, and removing the givens that they do not need."""
