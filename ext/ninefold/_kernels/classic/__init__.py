"""The kernels for 81 cells."""
