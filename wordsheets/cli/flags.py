"""A flag for each field that one can give, made from the field's declaration."""

import inspect
from collections.abc import Callable
from typing import TypeVar

import typer

from wordsheets.fields.declare import Setting, settings_of
from wordsheets.fields.values import TRUTH
from wordsheets.spec.lists.choices import Choices
from wordsheets.spec.settings import FIELDS

_Command = TypeVar("_Command", bound=Callable[..., None])


def with_field_flags(command: _Command) -> _Command:
    """They arrive in its `**fields` as text, to be read as a spec's would be."""
    signature = inspect.signature(command)
    *own, _ = signature.parameters.values()
    settings = FIELDS | settings_of(Choices)
    flags = [_flag(name, setting) for name, setting in settings.items() if setting.reader.form]
    vars(command)["__signature__"] = signature.replace(parameters=[*own, *flags])
    return command


def _flag(name: str, setting: Setting) -> inspect.Parameter:
    option = typer.Option(None, metavar=setting.reader.form, help=setting.about, show_default=False)
    kind = bool | None if setting.reader is TRUTH else str | None
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=option, annotation=kind)
