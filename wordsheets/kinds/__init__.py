"""The kinds of worksheet. Adding one is a folder beside this file and a line in `table.py`."""
