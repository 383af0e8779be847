"""Text in, puzzles out. docs/formats.md states the rules; `reader` applies them."""
