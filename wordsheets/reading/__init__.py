"""Bytes into text, and YAML into checked values that remember their lines."""
