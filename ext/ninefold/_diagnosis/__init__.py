"""What is wrong with a puzzle, or with a player's entries, and how to put it right."""
