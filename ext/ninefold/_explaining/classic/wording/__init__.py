"""Turns findings into steps, with sentences that a newcomer can follow."""
