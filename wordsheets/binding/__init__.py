"""Puts the pages of sheets on paper: in order, under covers, and arranged for the printer."""
