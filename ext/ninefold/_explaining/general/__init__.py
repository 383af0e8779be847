"""Human deductions on any board, from rules as data.

`readings.py` cuts each clue into the parts that a person reads at once, and `totals.py` and `twins.py` derive
more. The .pxd files find moves over those and the houses, and `engine.pyx` is their only way in. `wording/`
turns a move into a `Step`.
"""
