"""Redraw the pictures in docs/images from the samples."""

import io
from pathlib import Path

from PIL import Image

import wordsheets
from wordsheets.kinds import KINDS
from wordsheets.output.png import page_images

ROOT = Path(__file__).parent.parent
GAP = 16


def page(sample: str, number: int = 1, **fields: object) -> Image.Image:
    spec = wordsheets.load(ROOT / "samples" / f"{sample}.yaml", paper="a4", **fields)
    return Image.open(io.BytesIO(list(page_images(wordsheets.build(spec).pdf()))[number - 1]))


def draw(name: str, pages: list[Image.Image], across: int, width: int) -> None:
    height = round(width * pages[0].height / pages[0].width)
    down = -(-len(pages) // across)
    picture = Image.new(
        "RGB", (across * (width + GAP) + GAP, down * (height + GAP) + GAP), "#d9d9d9"
    )
    for index, image in enumerate(pages):
        row, column = divmod(index, across)
        corner = GAP + column * (width + GAP), GAP + row * (height + GAP)
        picture.paste(image.resize((width, height), Image.Resampling.LANCZOS), corner)
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(
        ROOT / "docs" / "images" / f"{name}.png", optimize=True
    )


if __name__ == "__main__":
    draw("sheet-and-key", [page("spelling-week3", number) for number in (1, 2)], 2, 640)
    for kind in KINDS.values():
        sample = "french-vocabulary" if kind.cut_up or kind.needs == "clue" else "spelling-week"
        draw(f"activities/{kind.name}", [page(sample, activities=kind.name)], 1, 220)
    extras = [
        page(name, number) for name in ("valentine-heart", "hidden-message") for number in (1, 2)
    ]
    draw("extras", extras, 4, 380)
    languages = ("spanish", "welsh", "russian", "hebrew", "arabic", "hindi")
    draw("languages", [page(f"languages/{name}") for name in languages], 3, 440)
    templates = ("early-reader", "large-print", "dyslexia")
    designs = [page("spelling-week3", template=name) for name in templates]
    designs += [
        page("spelling-week3", number, template=name)
        for number, name in ((2, "classic"), (2, "ink-saver"))
    ]
    draw("templates", [*designs, page("school/farm")], 3, 440)
