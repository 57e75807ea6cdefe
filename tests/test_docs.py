"""The examples in the docs work, and the reference is complete."""

import re
import shlex
import textwrap

import pytest
import typer

import wordsheets
from tests.helpers import ROOT, SAMPLES, write
from wordsheets.cli.app import app
from wordsheets.page.template import Template
from wordsheets.reading.fields import settings_of
from wordsheets.spec.settings import Settings

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCED = re.compile(r"(?:as `([\w.]+)`[^`]*(?:`\w+`[^`]*)?)?^ *```(\w+)\n(.*?)^ *```$", re.M | re.S)


def text_of(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def examples(page):
    found = FENCED.findall(page.read_text(encoding="utf-8"))
    return [(name, kind, textwrap.dedent(body)) for name, kind, body in found]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if examples(page)], ids=lambda page: page.name
)
def test_the_examples_work(page, run, monkeypatch):
    monkeypatch.setattr(typer, "launch", lambda _: 0)
    for name, _, body in (example for other in PAGES for example in examples(other)):
        if name:
            write(name, body)
    for name, kind, body in examples(page):
        if kind == "yaml" and not body.startswith("extends"):
            outcome = run("build", write(name or "example.yaml", body), "--strict")
            assert outcome.status == 0, outcome.err
        elif kind == "python":
            exec(body, {})
        elif kind == "sh":
            for line in re.findall("^wordsheets (.*)", body, re.M):
                outcome = run(*shlex.split(line), stdin="A title\ncat\n")
                assert outcome.status == 0, outcome.err


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")
    ):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall("^#+ (.*)", path.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w ]", "", h).lower().replace(" ", "-") for h in headings]


def test_every_field_is_in_the_reference():
    documented = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\|[^|]*", text_of("spec.md"), re.M)))
    assert set(settings_of(Settings)) <= set(documented)
    for name, setting in settings_of(Template).items():
        inner = [] if setting["reader"] else settings_of(getattr(Template(), name))
        assert all(f"`{field}`" in text_of("templates.md") for field in [name, *inner]), name


def test_every_command_flag_and_public_name_is_in_the_reference():
    for name, command in typer.main.get_command(app).commands.items():
        assert f"wordsheets {name}" in text_of("commands.md")
        for flag in (opt for param in command.params for opt in param.opts if opt.startswith("-")):
            assert f"`{flag}" in text_of("commands.md")
    assert all(f"`{name}" in text_of("api.md") for name in wordsheets.__all__ if name[0] != "_")


def test_every_sample_builds_without_a_warning(run, folder):
    outcome = run("build", SAMPLES / "**" / "*.yaml", "--strict", "-o", "out")
    assert outcome.status == 0, outcome.err
    assert len(list(folder.glob("out/*.pdf"))) == len(list(SAMPLES.rglob("*.yaml"))) - 1
