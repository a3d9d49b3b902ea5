from collections import Counter
from types import SimpleNamespace

from droom.engine.chance import KeyedRandom


def keyed(key, draws=0):
    return KeyedRandom(key, SimpleNamespace(draws=draws))


def test_the_key_and_the_count_of_draws_are_the_whole_state():
    counter = SimpleNamespace(draws=0)
    rng = KeyedRandom(b"key", counter)
    rng.shuffle(list(range(50)))
    assert keyed(b"key", counter.draws).sample(range(99), 9) == rng.sample(range(99), 9)
    assert keyed(b"key").random() != keyed(b"other key").random()


def test_every_order_of_a_shuffle_is_as_likely():
    rng = keyed(b"key")
    orders = Counter(tuple(rng.sample("abc", 3)) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_any_number_of_bits_can_be_drawn():
    rng = keyed(b"key")
    for bits in (0, 1, 64, 65, 200):
        assert max(rng.getrandbits(bits).bit_length() for _ in range(40)) == bits
