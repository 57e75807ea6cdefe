"""Letter groups, such as SH and IGH, that share one cell."""

from collections.abc import Iterator, Sequence

Graphemes = frozenset[str]


def grouped(letters: Sequence[str], graphemes: Graphemes) -> Iterator[str]:
    """The letters as cells, from the start of the word, taking the longest group each time."""
    start, longest = 0, max(map(len, graphemes))
    while start < len(letters):
        ends = range(min(start + longest, len(letters)), start + 1, -1)
        end = next((n for n in ends if "".join(letters[start:n]) in graphemes), start + 1)
        yield "".join(letters[start:end])
        start = end


def groupings(
    letters: Sequence[str], graphemes: Graphemes, count: int
) -> Iterator[tuple[str, ...]]:
    """Every way to write the letters in that many cells."""
    if len(letters) == count:
        yield tuple(letters)
    elif 0 < count < len(letters):
        for end in range(1, len(letters) - count + 2):
            if (first := "".join(letters[:end])) in graphemes or end == 1:
                yield from (
                    (first, *rest) for rest in groupings(letters[end:], graphemes, count - 1)
                )
