"""Rules as data: lowering them for the general kernel, and checking a grid against them."""
