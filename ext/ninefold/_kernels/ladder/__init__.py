"""The three backtrackers that the timings compare."""
