"""Builds what one destination is owed, and writes it unless something is wrong."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordsheets.output.plain import write_json, write_text
from wordsheets.output.png import page_images
from wordsheets.pipeline.destinations import Destination, refuse_to_overwrite
from wordsheets.pipeline.job import Job, Printed
from wordsheets.pipeline.making import Tick
from wordsheets.pipeline.saving import save
from wordsheets.problems import Place, Report


class Part(NamedTuple):
    """A main file or a separate file of keys. No pages means that it is JSON or text."""

    path: Path | None
    data: bytes
    pages: int = 0
    key_pages: tuple[int, ...] = ()

    def paths(self) -> list[Path]:
        """A PNG holds one page, so there is a numbered file for each."""
        path = self.path
        if path and path.suffix.lower() == ".png":
            numbers = range(1, self.pages + 1)
            return [path.with_name(f"{path.stem}-{number}{path.suffix}") for number in numbers]
        return [path] if path else []


class Delivery(NamedTuple):
    sheets: int
    parts: list[Part]


def deliver(
    destination: Destination,
    inputs: set[str],
    report: Report,
    *,
    strict: bool,
    write: bool,
    tick: Tick,
) -> Delivery | None:
    """None if it failed; `report` then says why."""
    job = Job(destination.specs, destination.title, tick)
    parts = _parts(job, destination, draw=write)
    report.extend(job.report.problems)
    with report.catching():
        for path in (path for part in parts for path in part.paths()):
            refuse_to_overwrite(path, inputs)
        _warn_of_leftover_pictures(parts, report)
        if strict and report.has("warning") and not report.has("error"):
            hint = "Deal with the warnings, or leave out --strict."
            report.error(Place("--strict"), "there are warnings, so the build has failed", hint)
        if write and not report.has("error"):
            save(file for part in parts for file in _files(part, destination))
    return None if report.has("error") else Delivery(len(job.puzzles), parts)


def _warn_of_leftover_pictures(parts: list[Part], report: Report) -> None:
    for part in parts:
        after = part._replace(pages=part.pages + 1).paths()[part.pages :] if part.pages else []
        if after and os.path.lexists(after[0]):
            message = "this picture, and any after it, is left from an earlier build"
            report.warn(Place(str(after[0])), message, "Delete them: they may show old answers.")


def _parts(job: Job, destination: Destination, draw: bool) -> list[Part]:
    if destination.format in ("json", "text"):
        write = write_json if destination.format == "json" else write_text
        return [Part(destination.path, write(job.puzzles).encode("utf-8"))]
    if job.printing.key == "separate" and destination.path is None:
        place = next(
            s.settings.places["key"] for s in destination.specs if "key" in s.settings.places
        )
        hint = 'Give -o a file or a folder, or use "--key end" or "--key none".'
        job.report.error(place, "a separate key cannot go to standard output", hint)
    parts = [_part(destination.path, job.print(True, job.printing.key == "end", draw))]
    if destination.key_path:
        parts.append(_part(destination.key_path, job.print(False, True, draw)))
    return [part for part in parts if part.pages]


def _part(path: Path | None, printed: Printed) -> Part:
    return Part(path, printed.pdf, printed.pages, tuple(printed.key_pages))


def _files(part: Part, destination: Destination) -> Iterator[tuple[Path, bytes]]:
    contents = page_images(part.data) if destination.format == "png" else [part.data]
    return zip(part.paths(), contents, strict=False)
