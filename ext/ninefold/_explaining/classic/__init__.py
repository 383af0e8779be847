"""Human deductions.

The .pxd files find patterns, one family a file, and `engine.pyx` ranks them and is their only way in.
`wording/` turns what they find into a `Step` that a player can follow.
"""
