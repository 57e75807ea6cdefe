"""The parts of reportlab that are used, imported without Pillow.

reportlab imports Pillow as it starts, and we never give it a picture. A browser has no Pillow, and
elsewhere it is slow to load, so reportlab gets a stand-in that loads it on first use.
"""

from importlib import import_module
from types import ModuleType

import PIL

_stand_in = ModuleType("PIL.Image")
vars(_stand_in)["__getattr__"] = lambda name: getattr(import_module("PIL.Image"), name)
vars(PIL).setdefault("Image", _stand_in)
try:
    from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream
    from reportlab.pdfgen.canvas import Canvas
finally:
    if vars(PIL)["Image"] is _stand_in:
        del vars(PIL)["Image"]

__all__ = ["Canvas", "PDFArray", "PDFDictionary", "PDFStream"]
