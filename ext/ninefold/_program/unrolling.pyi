def unroll(moves: bytes, accepting: bytes, length: int, most: int) -> bytes | None:
    """The graph of an automaton's words of one length, or None if that takes more than `most` moves."""
