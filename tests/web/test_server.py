"""The server's guards, its workers, and the ways to start it."""

import asyncio
import http.client
import json
import socket
import time
import webbrowser
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from wordsheets.cli.serve import editor
from wordsheets.web import launch
from wordsheets.web.guards import LARGEST_REQUEST, Guards
from wordsheets.web.jobs import Job
from wordsheets.web.pool import TOO_LONG, Pool


def ask(address, path="/", method="GET", body=None, **headers):
    with closing(http.client.HTTPConnection(urlsplit(address).netloc, timeout=30)) as link:
        link.request(method, path, body, {n.replace("_", "-"): v for n, v in headers.items()})
        response = link.getresponse()
        return response.status, response.headers, response.read()


def test_it_listens_to_this_computer_under_a_strict_policy(address):
    status, headers, _ = ask(address)
    policy = headers["Content-Security-Policy"]
    assert address.startswith("http://127.0.0.1:") and status == 200
    assert "default-src 'none'" in policy and "unsafe" not in policy and "http" not in policy


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1"}, 200),
        ({"Host": "school.example"}, 400),
        ({"Host": "127.0.0.1.example"}, 400),
        ({"Host": "192.0.2.7"}, 400),
        ({"Origin": "http://school.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Content_Length": str(LARGEST_REQUEST + 1)}, 413),
        ({"Transfer_Encoding": "chunked"}, 411),
    ],
)
def test_what_is_refused(address, headers, status):
    assert ask(address, **headers)[0] == status


def test_a_shared_editor_answers_to_its_own_names_only():
    async def status(host):
        async def send(message):
            sent.append(message.get("status"))

        async def app(*_):
            sent.append(200)

        sent, scope = [], {"type": "http", "method": "GET", "headers": [(b"host", host.encode())]}
        await Guards(app, "0.0.0.0")(scope, None, send)
        return sent[0]

    hosts = ["192.0.2.7:8642", socket.gethostname(), "school.example"]
    assert [in_a_loop(status(host)) for host in hosts] == [200, 200, 400]


@pytest.mark.parametrize(
    "path", ["/../server.py", "/%2e%2e/server.py", "//etc/hosts", "/types.d.ts"]
)
def test_only_its_own_assets_are_served(address, path):
    assert ask(address, path)[0] == 404


def test_nonsense_gets_an_answer_and_does_no_harm(address):
    assert ask(address, "/jobs/preview", "POST", b"{")[0] == 400
    assert ask(address, "/jobs/exec", "POST", b"{}")[0] == 404
    assert json.loads(ask(address, "/jobs/preview", "POST", b"[]")[2]) == {"failure": "fault"}
    assert ask(address, "/quit")[0] == 404


def in_a_loop(coroutine):
    """On a thread, as Playwright may have a loop running on this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def test_a_job_that_never_ends_is_stopped_and_blocks_nobody():
    async def outcomes():
        async def run(job, request):
            ended.extend([reply async for reply in pool.run(job, request)])

        pool, ended = Pool((2, 60)), []
        pool.start()
        try:
            endless = asyncio.create_task(run(Job(time.sleep, is_long=True), 600))
            await run(Job(abs), -1)
            await run(Job(time.sleep), 600)
            await run(Job(abs), -2)
            endless.cancel()
        finally:
            pool.close()
        return [reply.value for reply in ended]

    assert in_a_loop(outcomes()) == [1, TOO_LONG, 2]


def test_a_taken_port_is_no_error(address):
    port = urlsplit(address).port
    with launch.listening("127.0.0.1", port) as listener:
        assert listener.getsockname()[1] != port


def test_a_double_click_shows_the_editor_that_is_running(address, monkeypatch):
    shown = []
    monkeypatch.setattr(launch, "USUAL_PORT", urlsplit(address).port)
    monkeypatch.setattr(launch, "_PORTS_TRIED", 2)
    monkeypatch.setattr(webbrowser, "open", shown.append)
    editor()
    assert shown == [address]
