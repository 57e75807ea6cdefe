"""A build needs nothing that a browser cannot have."""

import subprocess
import sys

import wordsheets
from tests.helpers import SAMPLES

WITHOUT = """
import sys
for name in ("regex", "multiprocessing", "PIL._imaging", "concurrent.futures"):
    sys.modules[name] = None
from pathlib import Path
import wordsheets
for path in map(Path, sys.argv[1:]):
    made = wordsheets.build(wordsheets.load(path), jobs=1)
    Path(f"{path.stem}.pdf").write_bytes(made.pdf())
    assert made.html()
files = {"t.yaml": b"colours: {ink: navy}"}
coloured = wordsheets.loads(words=["cat"], template="t.yaml", files=files)
assert wordsheets.build(coloured).png()
"""


def test_every_sample_without_a_photo_builds_alike(folder):
    samples = [path for path in SAMPLES.rglob("*.yaml") if path.parent.name != "school"]
    subprocess.run([sys.executable, "-c", WITHOUT, *samples], check=True)
    for path in samples:
        assert (folder / f"{path.stem}.pdf").read_bytes() == wordsheets.build(
            wordsheets.load(path)
        ).pdf()


def test_a_program_can_still_give_reportlab_its_own_pictures():
    script = """
import wordsheets
wordsheets.build(wordsheets.loads(words=["cat"])).pdf()
from PIL import Image
from reportlab.lib.utils import ImageReader
assert Image.__file__ and ImageReader(Image.new("RGB", (3, 2))).getSize() == (3, 2)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
