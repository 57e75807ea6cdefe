"""One module for each file format. None knows what a spec or a word list means."""
