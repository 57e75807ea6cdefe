"""How a field is declared, and the readers of the values that fields share."""
