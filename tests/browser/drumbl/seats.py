"""Sitting down at a planted table of Drumbl, and handling its cards."""

from random import Random

from playwright.sync_api import expect

from droom.games.drumbl.cards import new_deck
from tests.support.planting import plant

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
LONGEST_NAMES = ["W" * 24, "Maximiliane Wunderlich", "王" * 24, "محمد عبد الرحمن", "M" * 24]


def sit(devices, server, table, names=NAMES, options=None, **details):
    """Seat 0 in a browser, and a socket for each other seat."""
    code, tokens = plant(server, table, names[: len(table.roster)], options)
    others = {
        seat: server.connect(code, token) for seat, token in enumerate(tokens) if seat and token
    }
    page = devices.enter(server, code, tokens[0], **details)
    expect(page.locator(".drumbl-pile")).to_be_visible()
    return page, others


def move(client, action="play", **fields):
    client.until(lambda update: update["prompt"] is not None)
    client.act({"type": action, **fields})


def card(page, name):
    return page.locator(f'.drumbl-held[data-card="{name}"]').first


def tap(page, name):
    """On the corner that a fan leaves showing."""
    card(page, name).tap(position={"x": 24, "y": 24}, force=True)


def hand(page):
    return page.locator(".drumbl-held").evaluate_all("cards => cards.map((c) => c.dataset.card)")


def some_cards(count, seed=0):
    return " ".join(Random(seed).sample(new_deck(5, knockout=False), count))
