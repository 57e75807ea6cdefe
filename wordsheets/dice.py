"""Chance that comes out the same on every machine."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def digest(*parts: object) -> int:
    """A number that depends only on the parts, which are anything JSON can hold."""
    return int.from_bytes(hashlib.sha256(json.dumps(parts).encode("ascii")).digest())


class Dice:
    """Built on `Random.random` alone: the one method whose results Python promises to keep."""

    def __init__(self, *seed: object) -> None:
        self.fraction = Random(digest(*seed)).random

    def below(self, count: int) -> int:
        return int(self.fraction() * count)

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.fraction() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())
