"""What every kind of worksheet shares: entries, sheets, puzzles, and the contract of a kind."""
