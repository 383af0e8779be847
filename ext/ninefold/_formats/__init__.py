"""Text in, puzzles out. docs/formats.md states the rules, and how they are applied."""
