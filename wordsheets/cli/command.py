"""A command's declaration, with a flag for each field of a spec that it takes."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial, update_wrapper
from typing import NamedTuple

import typer

from wordsheets.fields.declare import Setting
from wordsheets.fields.values import TRUTH
from wordsheets.frozen import FrozenMap
from wordsheets.spec.lists.choices import ROWS


class Command(NamedTuple):
    run: Callable[..., None]
    #: By default, the function's docstring.
    help: str | None = None
    examples: str | None = None
    #: Their values arrive as text in the function's `**fields`.
    fields: Mapping[str, Setting] = FrozenMap()

    def with_flags(self, arguments: Sequence[str]) -> Callable[..., None]:
        if not self.fields:
            return self.run
        signature = inspect.signature(self.run)
        *own, _ = signature.parameters.values()
        names = _needed(self.fields, arguments, {one.name.rstrip("_") for one in own})
        flags = [_flag(name, self.fields[name]) for name in names if self.fields[name].reader.form]
        run = update_wrapper(partial(self.run), self.run)
        vars(run)["__signature__"] = signature.replace(parameters=[*own, *flags])
        return run


def _needed(fields: Mapping[str, Setting], arguments: Sequence[str], own: set[str]) -> list[str]:
    """Only those that were typed, as all would import every kind. Help or a slip needs all."""
    typed = (one[2:].partition("=")[0] for one in arguments if one.startswith("--"))
    names = list(dict.fromkeys(one.replace("-", "_") for one in typed))
    names = [name for name in names if name not in own]
    is_plain = all(name in fields and fields[name].reader.form for name in names)
    wants_help = not arguments or any(re.match(r"-\w*h", one) for one in arguments)
    return names if is_plain and not wants_help else list(fields)


def _flag(name: str, setting: Setting) -> inspect.Parameter:
    option = typer.Option(None, metavar=setting.reader.form, help=setting.about, show_default=False)
    kind: object = bool | None if setting.reader is TRUTH else str | None
    if setting.reader.read is ROWS.read:  # It may be repeated.
        kind = list[str] | None
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=option, annotation=kind)
