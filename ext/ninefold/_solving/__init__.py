"""Solving, counting and listing, on one thread or many."""
