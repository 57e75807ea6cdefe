"""The data that comes with the package."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

PACKAGE = Path(__file__).parent
DATA = PACKAGE / "data"
YAML_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@cache
def bundled_yaml(path: Path) -> Any:
    """Every value is text. The result is shared, so it must not be changed."""
    return yaml.load(path.read_text(encoding="utf-8"), Loader=YAML_LOADER)


def kind_folder(name: str) -> Path:
    return PACKAGE / "kinds" / name.replace("-", "_")
