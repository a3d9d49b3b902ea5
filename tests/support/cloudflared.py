"""A stand-in for `cloudflared` and its service, which proxies on loopback.

Its lines and habits follow cloudflared's source: `quick_tunnel.go`, `supervisor/` and
`connection/observer.go`. Run as a program, it appends its process id, port, address and protocol
to the file `tunnels` in its working folder. Files there say what the world is like:

offline     The request for a tunnel fails.
too_many    The service refuses that request with 429.
no_udp      QUIC never connects. As on the worst networks, `auto` does not fall back either.
blocked     Nothing connects, and a connection is lost.
lagging     The service has not heard of the new tunnel yet.
edge.json   The service's `limit` of requests in flight, and the `seconds` that each takes. A new
            name needs `resolving_seconds`; once asked for sooner, it is remembered as missing.

SIGUSR1 makes the service forget the tunnel. `/_seen` tells what it has counted and fetched.
"""

import argparse
import asyncio
import json
import math
import os
import signal
import sys
import time
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import aiohttp
from aiohttp import web

IDLE_SECONDS = 90
NOT_PASSED_ON = ("connection", "upgrade", "content-length", "transfer-encoding", "sec-websocket")
NOT_FOUND = 'ERR Register tunnel error from server side error="Unauthorized: Tunnel not found"'
REFUSAL = "invalid character 'e' looking for beginning of value"


class Tunnel(NamedTuple):
    pid: int
    port: int
    address: str
    protocol: str


def install(folder):
    """Make `folder/cloudflared`."""
    program = folder / "cloudflared"
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -P "{__file__}" "$@"\n')
    program.chmod(0o755)


def tunnels(folder):
    path = folder / "tunnels"
    rows = map(str.split, path.read_text().splitlines() if path.exists() else [])
    return [Tunnel(int(pid), int(port), *rest) for pid, port, *rest in rows]


def hurried(**seconds):
    """A `droom` command with these of the tunnel's waits changed, and by default no hold."""
    changes = f"vars(droom.server.tunnel).update({ ({'HOLD_SECONDS': 0} | seconds) })"
    program = f"import droom.cli, droom.server.tunnel; {changes}; droom.cli.main()"
    return [sys.executable, "-c", program]


def say(line):
    print("2026-01-01T12:00:00Z", line, file=sys.stderr, flush=True)


def holds(fact):
    return os.access(fact, os.F_OK)


def passed_on(headers):
    return {k: v for k, v in headers.items() if not k.lower().startswith(NOT_PASSED_ON)}


async def carry(source, target):
    async for message in source:
        await target.send_str(message.data)
    await target.close(code=1001 if source.close_code == 1006 else source.close_code)


class Edge:
    """A socket counts as a request for as long as it is open."""

    def __init__(self, origin, name):
        given = json.loads(Path("edge.json").read_text()) if holds("edge.json") else {}
        self.limit, self.seconds = given.get("limit", 200), given.get("seconds", 0)
        self.resolves_at = time.monotonic() + given.get("resolving_seconds", 0)
        self.name, self.is_connected = name, False
        self.in_flight, self.seen, self.fetched = 0, Counter(), []
        self.http = aiohttp.ClientSession(
            origin,
            auto_decompress=False,
            skip_auto_headers=["Accept-Encoding"],
            connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=IDLE_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    async def answer(self, request):
        if request.path == "/_seen":
            return web.json_response({**self.seen, "fetched": self.fetched})
        if time.monotonic() < self.resolves_at:
            self.resolves_at = math.inf
            return web.Response(status=502, text="no such host")
        if not self.is_connected:
            return web.Response(status=530, text="error code: 1033")
        self.seen["requests"] += 1
        if self.in_flight >= self.limit:
            self.seen["refused"] += 1
            return web.Response(status=429)
        self.in_flight += 1
        self.seen["most_at_once"] = max(self.seen["most_at_once"], self.in_flight)
        try:
            await asyncio.sleep(self.seconds)
            return await self.proxy(request)
        finally:
            self.in_flight -= 1

    async def proxy(self, request):
        # `X-Visitor` lets a test be people at different addresses.
        visitor = request.headers.get("X-Visitor", "203.0.113.1")
        forwarded = [*request.headers.getall("X-Forwarded-For", []), visitor]
        headers = passed_on(request.headers) | {
            "Host": self.name,
            "CF-Connecting-IP": visitor,
            "X-Forwarded-For": ",".join(forwarded),
            "X-Forwarded-Proto": "https",
        }
        # A browser reaches the stand-in by its port, and the real service by its name.
        if headers.get("Origin") == f"http://{request.host}":
            headers["Origin"] = f"https://{self.name}"
        near = web.WebSocketResponse()
        if near.can_prepare(request).ok:
            async with self.http.ws_connect(request.path_qs, headers=headers) as far:
                await near.prepare(request)
                await asyncio.gather(carry(near, far), carry(far, near))
            return near
        if request.method == "GET":
            self.fetched.append(request.path_qs[1:])
        asked = {"headers": headers, "data": await request.read()}
        async with self.http.request(request.method, request.path_qs, **asked) as got:
            return web.Response(
                status=got.status, headers=passed_on(got.headers), body=await got.read()
            )


def request_tunnel():
    say("INF Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)")
    say("INF Requesting new quick Tunnel on trycloudflare.com...")
    if holds("offline"):
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF')
    if holds("too_many"):
        fields = f'error="{REFUSAL}" status_code="429 Too Many Requests"'
        say(f"ERR Error unmarshaling QuickTunnel response: error code: 1015 {fields}")
        sys.exit(f"failed to unmarshal quick Tunnel: {REFUSAL}")
    return f"plain-429-words-{os.getpid()}.trycloudflare.com"


def obstacle(protocol):
    if protocol != "http2" and (holds("no_udp") or holds("blocked")):
        return 'ERR Failed to dial a quic connection error="timeout: no recent network activity"'
    if holds("blocked"):
        return 'ERR Unable to establish connection with Cloudflare edge error="i/o timeout"'
    return NOT_FOUND if holds("lagging") else None


async def main(origin, protocol):
    edge, loop = Edge(origin, request_tunnel()), asyncio.get_running_loop()
    server = await loop.create_server(web.Server(edge.answer), "127.0.0.1", 0, backlog=1024)
    loop.add_signal_handler(signal.SIGUSR1, say, NOT_FOUND)
    record(os.getpid(), server.sockets[0].getsockname()[1], f"https://{edge.name}/", protocol)
    # The address comes before any connection, and the first one is tried for ever.
    say("INF |  Your quick Tunnel has been created! Visit it at (it may take some time):  |")
    say(f"INF |  https://{edge.name}          |")
    while True:
        if line := obstacle(protocol):
            say(line)
            say("INF Retrying connection in up to 2s connIndex=0")
        elif not edge.is_connected:
            say("INF Registered tunnel connection connIndex=0 location=xyz01")
        edge.is_connected = line is None
        await asyncio.sleep(0.05)


def record(*facts):
    with Path("tunnels").open("a") as file:
        print(*facts, file=file)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--config", required=True)
    parser.add_argument("--no-autoupdate", action="store_true", required=True)
    parser.add_argument("--protocol", choices=["auto", "quic", "http2"], default="quic")
    parser.add_argument("--url", required=True)
    flags = parser.parse_args()
    asyncio.run(main(flags.url, flags.protocol))
