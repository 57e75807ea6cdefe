"""What the page can ask for. Each runs in a worker, and takes and gives JSON."""

import io
import posixpath
import re
import time
import zipfile
from base64 import b64decode, b64encode
from collections.abc import Callable
from functools import partial
from itertools import chain, count
from typing import Any, NamedTuple

from wordsheets.files import plain_path
from wordsheets.language.languages import guess_language
from wordsheets.language.pictures import picture_names
from wordsheets.output.png import page_images
from wordsheets.page.marks import Drawing, Page
from wordsheets.pipeline.advice import advised
from wordsheets.pipeline.generate import Tick, generate
from wordsheets.pipeline.impose import Piece
from wordsheets.pipeline.plan import Plan, plan
from wordsheets.pipeline.preview import (
    Outline,
    Preview,
    StandIn,
    Tally,
    guessed,
    stand_ins_on,
    survey,
)
from wordsheets.pipeline.render import playable, render
from wordsheets.pipeline.selection import select
from wordsheets.pipeline.working import progress
from wordsheets.problems import InputError, Problems, Report, has_error
from wordsheets.spec.choices import language_for
from wordsheets.spec.starter import file_name_for
from wordsheets.web.labels import activity_name
from wordsheets.web.notices import notices
from wordsheets.web.opening import opened
from wordsheets.web.work import Draft, draft_of, files_in, rows_of

Json = dict[str, Any]

_MOST_PAGES = 12  # In one preview.
_WIDEST = 2000  # Pixels.
_PARTS = {"whole": "", "pupils": "-sheets", "keys": "-key"}
_TICKS_APART = 0.1  # Seconds.


def warm_up() -> None:
    """So that a teacher's first keystroke finds every library and font loaded."""
    listed: Json = {
        "title": "",
        "group": "",
        "text": "cat\ndgo",
        "opened": None,
        "extras": {},
        "reading": {},
        "fields": {},
    }
    preview(
        {
            "work": {"title": "", "fields": {}, "lists": [listed], "pupils": []},
            "pages": [0],
            "width": 50,
        }
    )


def _planned(request: Json) -> tuple[Draft, Plan, Problems]:
    draft = draft_of(request["work"], files_in(request))
    spec = draft.spec()
    report = Report()
    with report.catching():
        only = request.get("only", {})
        [spec] = select([spec], only.get("pupils", ()), only.get("lists", ()))
    planned, problems = plan([spec], spec.title)
    return draft, planned, problems + report.problems


def _has_error(said: list[Json]) -> bool:
    return any(notice["level"] == "error" for notice in said)


def preview(request: Json) -> Json:
    """The wanted pages as pictures, and what is known without making any others."""
    draft, planned, problems = _planned(request)
    said = draft.notices + notices(problems, draft.origins)
    known = {"notices": said, "read": _read(draft), "pictures": _pictures(draft, planned)}
    if _has_error(said):
        return known
    view = Preview(planned, [Tally(*tally) for tally in request.get("survey", ())])
    try:
        numbers, pdf = view.pdf(partial(_wanted, request, planned, draft))
    except InputError as error:
        return {**known, "notices": said + notices(advised(error.problems, planned), draft.origins)}
    images = page_images(pdf, min(max(int(request["width"]), 1), _WIDEST)) if pdf else ()
    shown = [
        {
            "number": n,
            "caption": _caption(view.outline.pages[n], planned),
            "image": b64encode(image).decode(),
        }
        for n, image in zip(numbers, images, strict=True)
    ]
    return {**known, "outline": _outline(view.outline, planned), "pages": shown}


def _read(draft: Draft) -> list[list[Json]]:
    """For each list, its headed parts."""
    return [
        [
            {
                "heading": heading,
                "group": next((w.group for w in words), ""),
                "rows": rows_of(words),
            }
            for heading, words in found.sections
        ]
        for found in draft.readings
    ]


def _pictures(draft: Draft, planned: Plan) -> list[dict[str, str]]:
    """For each list, the picture that each word has come to have."""
    found: list[dict[str, str]] = [{} for _ in draft.readings]
    for sheet in {sheet.lesson: sheet for sheet in planned.sheets}.values():
        found[draft.list_of(sheet)] |= {word: art.name for word, art in sheet.pictures.items()}
    return found


def _outline(outline: Outline, planned: Plan) -> Json:
    titles = dict.fromkeys(s.title for s in sorted(planned.sheets, key=lambda s: s.lesson))
    counts = {"pages": len(outline.pages), "keys": outline.keys, "paper": outline.paper}
    return {**counts, "sheets": len(planned.sheets), "titles": list(titles)}


def _wanted(request: Json, planned: Plan, draft: Draft, outline: Outline) -> list[int]:
    """Those asked for; or the first of a list or activity that the teacher has turned to."""
    focus, last = request.get("focus"), len(outline.pages) - 1
    for number, page in enumerate(outline.pages) if focus else ():
        for sheet in (planned.sheets[one.sheet] for one in stand_ins_on(page)):
            own = {"list": draft.list_of(sheet), "activity": sheet.kind}
            if focus and focus.items() <= own.items():
                return [number]
    return sorted({min(max(number, 0), last) for number in request["pages"][:_MOST_PAGES]})


def _caption(page: Page[Piece[StandIn | Drawing]], planned: Plan) -> str:
    found = stand_ins_on(page)
    if not found:
        return "Cover or contents" if page.parts else "Blank"
    sheet = planned.sheets[found[0].sheet]
    what = "Activities" if planned.printing.pack and not found[0].key else activity_name(sheet.kind)
    return ", ".join(
        filter(None, [what + " key" * found[0].key, None if found[0].key else sheet.pupil])
    )


def _ticker(steps: int) -> Tick:
    done, due = count(1), [0.0]

    def tick() -> None:
        step = next(done)
        if time.monotonic() >= due[0]:
            due[0] = time.monotonic() + _TICKS_APART
            progress(step, steps)

    return tick


def check(request: Json) -> Json:
    """Every puzzle and page, as a build would make them."""
    draft, planned, _ = _planned(request)
    tallies, problems = survey(planned, _ticker(3 * len(planned.sheets)))
    shown = request.get("survey", [])
    before = [Tally(*tally) for tally in shown] if len(shown) == len(tallies) else guessed(planned)
    return {
        "notices": notices(problems, draft.origins),
        "survey": tallies,
        "moved": bool(tallies) and tallies != before,
    }


def pdf(request: Json) -> Json:
    """`part` is the `whole` as a build gives it, or only the `pupils`' pages or the `keys`."""
    draft, planned, problems = _planned(request)
    said, part = draft.notices + notices(problems, draft.origins), request["part"]
    if _has_error(said):
        return {"notices": said}
    students, keys = (
        part != "keys",
        part == "keys" or (part == "whole" and planned.printing.key == "end"),
    )
    tick = _ticker((1 + students + keys) * len(planned.sheets))
    document, problems = generate(planned, tick)
    made, of_pages = render(document, students, keys, not has_error(problems), tick)
    said = notices(advised(problems + of_pages, planned), draft.origins)
    return {
        "notices": said,
        **_download(_named(request, planned), f"{_PARTS[part]}.pdf", made.pdf),
    }


def play(request: Json) -> Json:
    draft, planned, problems = _planned(request)
    said = draft.notices + notices(problems, draft.origins)
    if _has_error(said):
        return {"notices": said}
    document, problems = generate(planned, _ticker(len(planned.sheets)))
    if has_error(problems):
        return {"notices": notices(advised(problems, planned), draft.origins)}
    page, problems = playable(document)
    return {
        "notices": notices(problems),
        **_download(_named(request, planned), ".html", page.encode()),
    }


def _named(request: Json, planned: Plan) -> str:
    """A reprint must not take the whole download's name."""
    return " ".join([planned.title, *chain(*request.get("only", {}).values())])


def _download(title: str, ending: str, data: bytes) -> Json:
    return {"name": file_name_for(title) + ending, "data": b64encode(data).decode()} if data else {}


def save(request: Json) -> Json:
    """A spec; or a zip of it with the files that it names."""
    draft = draft_of(request["work"], files_in(request))
    spec, text = draft.spec(), draft.text.encode()
    if _has_error(draft.notices):  # Words that could not be read would be missing from it.
        return {"notices": draft.notices}
    named = [
        name
        for name in map(plain_path, spec.files)
        if name in draft.files and not re.match("/|.:", name)
    ]
    if not named:
        return _download(spec.title, ".yaml", text)
    # Deep enough for a name that starts from a folder above.
    folder = "worksheets/" * max(name.split("/").count("..") for name in named)
    members = {
        f"{file_name_for(spec.title)}.yaml": text,
        **{name: draft.files[name] for name in named},
    }
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(posixpath.normpath(folder + name), data)
    return _download(spec.title, ".zip", stream.getvalue())


def open_file(request: Json) -> Json:
    name = posixpath.basename(plain_path(request["name"]))
    return opened(name, b64decode(request["data"]), files_in(request), request.get("reading", {}))


def offered_pictures(request: Json) -> Json:
    """Each with its names in the list's language and in English."""
    spoken = language_for(request["language"]) or guess_language(request["words"])
    own, english = picture_names(spoken.code), picture_names("en")
    named = {emoji: dict.fromkeys(own.get(emoji, []) + names) for emoji, names in english.items()}
    return {
        "pictures": [[emoji, ", ".join(names).replace("*", "")] for emoji, names in named.items()]
    }


class Job(NamedTuple):
    run: Callable[[Json], Json]
    #: It makes every sheet, so it gets longer, and may have to wait its turn.
    is_long: bool = False


JOBS = {
    "preview": Job(preview),
    "open": Job(open_file),
    "pictures": Job(offered_pictures),
    "save": Job(save),
    "check": Job(check, is_long=True),
    "play": Job(play, is_long=True),
    "pdf": Job(pdf, is_long=True),
}
