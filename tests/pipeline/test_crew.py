"""Large builds, shared between processes."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import wordsheets
from tests.helpers import SAMPLES, common_words, write
from wordsheets.pipeline import worker
from wordsheets.pipeline.crew import Crew
from wordsheets.pipeline.generate import generate
from wordsheets.pipeline.plan import plan


@pytest.fixture
def replies(monkeypatch):
    """What workers have sent back."""
    seen, receive = [], worker.Worker.receive
    monkeypatch.setattr(worker.Worker, "receive", lambda w: seen.append(r := receive(w)) or r)
    return seen


def test_the_bytes_do_not_depend_on_the_number_of_processes(run, replies):
    lists = "".join(
        f"- words: [{', '.join(common_words(6, n))}, frog, freind]\n" for n in range(14)
    )
    template = (SAMPLES / "school" / "school-template.yaml").as_posix()
    spec = f"template: {template}\ncover: true\npictures: auto\npupils: [Ana, Bo, Zoë]\n"
    write("a.yaml", f"{spec}activities: wordsearch crossword scramble\nsheets:\n{lists}")
    one = run("build", "a.yaml", "-o", "-", "--jobs", "1")
    assert not replies
    several = run("build", "a.yaml", "-o", "-", "--jobs", "2")
    assert (several.data, several.err) == (one.data, one.err) and one.data.startswith(b"%PDF")
    assert any(reply.kind == "result" and reply.value for reply in replies)


def test_a_small_job_starts_none(run, monkeypatch):
    monkeypatch.delattr(worker, "Worker")
    assert run("build", SAMPLES / "spelling-week.yaml", "-o", "a.pdf").status == 0


def test_work_is_finished_when_a_worker_dies(monkeypatch):
    send = worker.Worker.send
    monkeypatch.setattr(worker.Worker, "send", lambda w, f, *a: w.end() if a else send(w, f))
    lists = [{"words": common_words(16, seed)} for seed in range(9)]
    planned, _ = plan([wordsheets.loads(sheets=lists, activities="crossword")], "")
    with Crew(2) as crew:
        assert len(generate(planned, crew=crew)[0].puzzles) == 9


def test_a_script_needs_no_main_guard():
    script = "import wordsheets as w\nprint('ran')\n"
    script += "w.build(w.loads(sheets=[{'words': 'cat'}, {'words': 'dog'}]), jobs=2).pdf()"
    done = subprocess.run([sys.executable, write("s.py", script)], capture_output=True, check=True)
    assert (done.stdout.split(), done.stderr) == ([b"ran"], b"")


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="it finds workers through /proc")
def test_ctrl_c_ends_every_process():
    write("a.yaml", "word_list: dolch-primer\nwords_per_sheet: 9\nversions: 900")
    command = [sys.executable, "-m", "wordsheets", "build", "a.yaml", "--jobs", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        listing = Path(f"/proc/{process.pid}/task/{process.pid}/children")
        while not (children := listing.read_text().split()):
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.1)
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.3)
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130 and b"Traceback" not in process.stderr.read()
    with pytest.raises(ProcessLookupError):
        os.kill(int(children[0]), 0)
