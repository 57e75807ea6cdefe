"""Puzzles and pages into PDF, PNG, JSON and text."""
