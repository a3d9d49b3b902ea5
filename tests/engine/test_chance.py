from collections import Counter

from droom.engine.chance import KeyedRandom


def test_the_key_and_the_count_of_draws_are_the_whole_state():
    rng = KeyedRandom(b"key")
    rng.shuffle(list(range(50)))
    assert KeyedRandom(b"key", rng.draws).sample(range(99), 9) == rng.sample(range(99), 9)
    assert KeyedRandom(b"key").random() != KeyedRandom(b"other key").random()


def test_every_order_of_a_shuffle_is_as_likely():
    rng = KeyedRandom(b"key")
    orders = Counter(tuple(rng.sample("abc", 3)) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_any_number_of_bits_can_be_drawn():
    rng = KeyedRandom(b"key")
    for bits in (0, 1, 64, 65, 200):
        assert max(rng.getrandbits(bits).bit_length() for _ in range(40)) == bits
