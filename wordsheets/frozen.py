"""For the values that stages pass on, which must be immutable and picklable."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

K = TypeVar("K")
V = TypeVar("V", covariant=True)
T = TypeVar("T")


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    """A dataclass that is compared by identity, and that only mypy keeps frozen.

    It is several times quicker than a frozen one, both to declare and to make.
    """
    cls.__doc__ = cls.__doc__ or cls.__name__  # Else one is made from its signature, slowly.
    # A copy is pickled, as another thread may fill in a cached property meanwhile.
    cls.__getstate__ = lambda self: vars(self).copy()  # type: ignore[method-assign]
    return dataclass(eq=False, repr=False)(cls)


class FrozenMap(Mapping[K, V]):
    def __init__(self, items: Mapping[K, V] | Iterable[tuple[K, V]] = ()) -> None:
        self._items = dict(items)

    def __getitem__(self, key: K) -> V:
        return self._items[key]

    def __contains__(self, key: object) -> bool:
        return key in self._items

    def __iter__(self) -> Iterator[K]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items))

    def __or__(self, other: Mapping[K, V]) -> "FrozenMap[K, V]":
        return FrozenMap({**self._items, **other})
