"""Measures wordsheets beside word-search-generator. Name parts to run only those."""

import platform
import sys

import engines

PARTS = {"packing": engines.packing, "sheets": engines.ordinary_sheets}

print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
for name in sys.argv[1:] or PARTS:
    PARTS[name]()
