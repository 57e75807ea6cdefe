"""Cells, directions, shapes and the solver."""
