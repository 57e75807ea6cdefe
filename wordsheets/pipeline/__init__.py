"""The stages, a file for each: plan, generate, layout, render, write."""
