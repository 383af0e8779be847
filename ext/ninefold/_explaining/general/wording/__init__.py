"""From a move to a `Step` that a player can follow."""
