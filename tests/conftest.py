import io
import shutil
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from tests.helpers import INPUTS
from wordsheets.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


class Outcome(NamedTuple):
    status: int
    data: bytes
    err: str

    @property
    def out(self):
        return self.data.decode("utf-8").replace("\r\n", "\n")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Every test starts in an empty folder, in a region that uses A4."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_PAPER", "en_GB")
    monkeypatch.delenv("LC_ALL", raising=False)
    return tmp_path


@pytest.fixture
def inputs(folder):
    """Files as teachers keep them, copied into the test's folder."""
    shutil.copytree(INPUTS, folder, dirs_exist_ok=True)


@pytest.fixture
def run(monkeypatch, capfdbinary):
    """Runs the command in this process."""

    def run(*arguments, stdin=""):
        data = stdin.encode("utf-8") if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "argv", ["wordsheets", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capfdbinary.readouterr()
        return Outcome(stop.value.code or 0, out, err.decode("utf-8"))

    return run
