"""Randomness that a player cannot predict from the cards they have seen."""

from hashlib import blake2b
from random import Random
from typing import Any, Protocol

_FLOAT_BITS = 53


class Counter(Protocol):
    draws: int


class KeyedRandom(Random):
    """A `Random` whose nth draw is a keyed hash of n, so its only state is a counter."""

    def __init__(self, key: bytes, counter: Counter) -> None:
        super().__init__()
        self._key = key
        self._counter = counter

    def seed(self, *_args: Any, **_kwargs: Any) -> None:
        """The key is the only seed."""

    def random(self) -> float:
        return self.getrandbits(_FLOAT_BITS) / (1 << _FLOAT_BITS)

    def getrandbits(self, k: int, /) -> int:
        bits = count = 0
        while count < k:
            self._counter.draws += 1
            block = blake2b(self._counter.draws.to_bytes(8), key=self._key, digest_size=8).digest()
            bits = bits << 64 | int.from_bytes(block)
            count += 64
        return bits >> (count - k)
