"""Specs, word lists and tables into the sheets that they ask for."""
