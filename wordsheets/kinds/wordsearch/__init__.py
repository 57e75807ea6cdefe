"""Words hidden in a grid of letters."""
