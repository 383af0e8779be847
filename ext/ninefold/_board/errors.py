"""The error that bad input gets."""


class PuzzleError(ValueError):
    """Input that is not a puzzle, or a puzzle unfit for what was asked. The message names the cause."""


class UnreadError(PuzzleError):
    """Part of the puzzle was not read, and an answer without it may be wrong."""

    def advising(self, option: str) -> str:
        return f"{self.args[0]}. To answer with the clues read, use {option}"

    def __str__(self) -> str:
        return self.advising("ignore_unread=True")
