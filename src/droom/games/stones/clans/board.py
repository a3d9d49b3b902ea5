"""Disks and bars on the ring, and what its regions pay."""

from bisect import bisect_right
from collections.abc import Sequence

from msgspec import Struct

from droom.games.stones.kit import STONES, Card, number

SMALLEST_REGION = 3


class Disk(Struct, frozen=True):
    card: Card
    """Names the stone, and its day or night side."""
    seat: int


class Bar(Struct, frozen=True):
    before: int
    seat: int | None = None


NEUTRAL_BARS = (Bar(1), Bar(11), Bar(21))


class Region(Struct, frozen=True):
    first: int
    size: int
    disks: tuple[int, ...]
    """How many each seat has here."""
    leaders: tuple[int, ...]
    pays: int
    """To each leader."""


def _spans(bars: Sequence[Bar]) -> list[range]:
    # A neutral bar stands before stone 1, so no region wraps round.
    firsts = sorted(bar.before for bar in bars)
    return [range(*ends) for ends in zip(firsts, [*firsts[1:], STONES + 1], strict=True)]


def open_gaps(bars: Sequence[Bar]) -> list[int]:
    """The stones before which a bar would leave every region at least three stones."""
    return [
        stone
        for span in _spans(bars)
        for stone in range(span.start + SMALLEST_REGION, span.stop - SMALLEST_REGION + 1)
    ]


def regions(bars: Sequence[Bar], disks: Sequence[Disk], seats: int) -> list[Region]:
    spans = _spans(bars)
    firsts = [span.start for span in spans]
    counts = [[0] * seats for _ in spans]
    for disk in disks:
        counts[bisect_right(firsts, number(disk.card)) - 1][disk.seat] += 1
    return [_region(span, count) for span, count in zip(spans, counts, strict=True)]


def _region(span: range, counts: Sequence[int]) -> Region:
    """Whoever has most disks is paid the number of stones; level leaders split it, rounded down."""
    most = max(counts)
    leaders = tuple(seat for seat, count in enumerate(counts) if count == most > 0)
    pays = len(span) // len(leaders) if leaders else 0
    return Region(span.start, len(span), tuple(counts), leaders, pays)


def scores(ring: Sequence[Region]) -> list[int]:
    totals = [0] * len(ring[0].disks)
    for region in ring:
        for seat in region.leaders:
            totals[seat] += region.pays
    return totals


def results(ring: Sequence[Region], disks: Sequence[Disk]) -> list[tuple[int, int, int]]:
    """Each seat's total, its regions won alone, and the sum of the numbers under its disks."""
    return [
        (
            total,
            sum(region.leaders == (seat,) for region in ring),
            sum(number(disk.card) for disk in disks if disk.seat == seat),
        )
        for seat, total in enumerate(scores(ring))
    ]
