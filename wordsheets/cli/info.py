"""`wordsheets templates` and `wordsheets schema`."""

import json

from wordsheets.cli import console
from wordsheets.page.catalogue import built_in, built_in_paths
from wordsheets.spec.schema import spec_schema


def templates() -> None:
    """List the built-in page designs."""
    width = max(map(len, built_in_paths()))
    for name in built_in_paths():
        console.result(f"{name:{width}}  {built_in(name).description}")


def schema() -> None:
    """Print the JSON Schema of a spec, which gives editors completion."""
    console.result(json.dumps(spec_schema(), indent=2))
