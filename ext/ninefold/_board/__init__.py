"""Cells, houses and digits: what every other part speaks of."""
