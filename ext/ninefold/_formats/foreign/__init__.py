"""The links and codes of particular programs, ours among them. docs/formats.md describes them.

A format is a file, its sign in `signs`, and a row in `readers` or `writers`. Classic input imports only
`signs` and `notations`.
"""
