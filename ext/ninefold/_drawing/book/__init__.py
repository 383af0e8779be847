"""Puzzles laid out on pages, with their solutions at the back, as a PDF. It needs the `books` extra."""
