"""Runs the stages: inputs, puzzles, pages, files."""
