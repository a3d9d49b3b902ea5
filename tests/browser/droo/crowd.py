"""A tournament played through on one phone and the shared screen, with programs for the rest."""

from contextlib import suppress
from random import Random

import msgspec
from playwright.sync_api import TimeoutError as Gone

from droom.engine import Context, Sheets, make_bot
from droom.games.droo import Droo
from droom.games.droo.view import DrooView
from tests.browser.droll.hands import mouse_drag
from tests.browser.droll.seats import PAD
from tests.browser.harness import TV

FIRST_NAMES = (
    "Ann Bo Cy Dalia Emeka Farah Gus Hana Ivo Jun Kaya Luc Mina Noor Otto Pia Raj Sol Tom Zoë"
)
NAMES = [f"{name} {initial}" for initial in "KLM" for name in FIRST_NAMES.split()]
TAPS = [
    ".droo-start .primary[aria-disabled=false]",
    ".droo-choices:not(:has([aria-pressed=true])) .droo-choice[aria-disabled=false]",
    ".stones-leave[aria-disabled=false]",
    ".stones-controls:has([aria-pressed=true]) .primary[aria-disabled=false]",
    ".stones-key[aria-disabled=false]",
    ".hall:not(:has([aria-pressed=true])) button.flock-person",
    ".hall:not(:has([aria-pressed=true])) .zinger-card[aria-disabled=false]",
]
FIELD = ".hall-form .field, .droll-guess input:placeholder-shown"
DONE = ".droll-ready.primary, .droll-skip"


class Crowd:
    """The host is a program, and the last to join has the phone."""

    def __init__(self, devices, server, guests, options):
        self.programs = server.party("droo", options, NAMES[: guests - 1], start=False)
        self.host = self.programs[0]
        token = server.join(self.host.code, NAMES[guests - 1])
        self.phone = devices.enter(server, self.host.code, token)
        self.tv = devices.open(f"{server.url}{self.host.code}/tv", TV, touch=False)
        self._rng = Random(0)

    def stages(self):
        """Play to the end, and stop at each kind of moment the first time that it comes."""
        self.host.do("set_clocks", clocks="off")
        self.host.do("start")
        seen = set()
        while not self.host.catch_up()["standings"]:
            if (stage := _stage(self.host.view)) not in seen:
                seen.add(stage)
                yield stage
            with suppress(Gone):
                self._use_phone()
            for program in self.programs:
                if _stage(program.catch_up()["view"]) != stage:
                    break
                self._move(program)

    def _use_phone(self):
        page = self.phone
        if page.query_selector(FIELD):
            page.locator(FIELD).first.fill("banana", timeout=1000)
            return page.locator("input:focus, textarea:focus").press("Enter", timeout=1000)
        if page.query_selector(PAD) and page.query_selector(DONE):
            mouse_drag(page, PAD, [(0.2, 0.7), (0.5, 0.2), (0.8, 0.7), (0.2, 0.7)])
        for selector in [*TAPS, DONE]:
            if page.query_selector(selector):
                return page.locator(selector).last.tap(timeout=1000)
        return None

    def _move(self, program):
        view = msgspec.convert(program.view, DrooView, str_keys=True)
        if view.can_ready:
            action = {"type": "ready"}
        elif view.ballot and view.ballot.mine is None and Droo().moves(view):
            # The last variant is the quickest.
            last = {move.game: move for move in Droo().moves(view)}
            action = self._rng.choice(list(last.values()))
        elif program.update["awaited"]:
            sheets = Sheets()
            for name, entries in program.sheets.items():
                for entry in entries:
                    sheets.append(name, entry)
            action = make_bot(Droo(), "normal").choose(view, Context(self._rng, sheets))
        else:
            return
        program.attempt("act", prompt=program.update["prompt"], action=msgspec.to_builtins(action))


def _stage(view):
    game = view["contest"] and view["contest"]["offer"]["game"]
    table = view["table"] or {"view": {}, "standings": None}
    inner = "end" if table["standings"] else table["view"].get("phase")
    return "-".join(filter(None, [view["phase"], game, inner]))
