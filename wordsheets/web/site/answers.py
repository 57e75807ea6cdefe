"""What `worker.js` calls."""

import gc
import json
import sys
from collections.abc import Callable
from typing import Any

from wordsheets.bundled import PACKAGE
from wordsheets.readers import picture
from wordsheets.web.site.canvas import Canvas
from wordsheets.web.site.waiting import NotYet, Parts


def start(fetch: Callable[[str], None], redraw: Callable[..., Any]) -> Callable[..., str | None]:
    """Gives the function that does a job."""
    gc.set_threshold(100_000)
    sys.path.remove("")  # Or every import would look there first.
    homes = json.loads((PACKAGE.parent / "homes.json").read_bytes())
    Parts(PACKAGE.parent, homes, fetch).watch()
    picture.browser_codec = Canvas(redraw)
    return _answer


def _answer(name: str, request: str, progress: Callable[[int, int], None]) -> str | None:
    """The job's result as JSON; or None if it must be asked again, once the browser is done."""
    try:
        from wordsheets.web.jobs import JOBS

        job, asked = JOBS[name], json.loads(request)
        return json.dumps(job.run(asked, progress) if job.is_long else job.run(asked))
    except NotYet:
        sys.path_importer_cache.clear()  # It remembers what is in each folder.
        return None
