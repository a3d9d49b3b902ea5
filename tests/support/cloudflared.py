"""A stand-in for `cloudflared`, which prints what the real one prints and proxies on loopback.

Run as a program, it appends its process id, port and address to the file `tunnels` in its working
folder. If the file `offline` is there, it fails instead. SIGUSR1 makes the service forget it.
"""

import argparse
import asyncio
import os
import signal
import sys
from pathlib import Path

import aiohttp
from aiohttp import web

NOT_PASSED_ON = ("connection", "upgrade", "content-length", "transfer-encoding", "sec-websocket")


def install(folder):
    """Make `folder/cloudflared`."""
    program = folder / "cloudflared"
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -P "{__file__}" "$@"\n')
    program.chmod(0o755)


def say(line):
    print("2026-01-01T12:00:00Z", line, file=sys.stderr, flush=True)


def passed_on(headers):
    return {k: v for k, v in headers.items() if not k.lower().startswith(NOT_PASSED_ON)}


async def carry(source, target):
    async for message in source:
        await target.send_str(message.data)
    await target.close(code=source.close_code)


async def main(origin):
    say("INF Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)")
    say("INF Requesting new quick Tunnel on trycloudflare.com...")
    if os.access("offline", os.F_OK):
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF')
    name = f"plain-words-{os.getpid()}.trycloudflare.com"
    http = aiohttp.ClientSession(
        origin, auto_decompress=False, skip_auto_headers=["Accept-Encoding"]
    )

    async def proxy(request):
        # `X-Visitor` lets a test be people at different addresses.
        visitor = request.headers.get("X-Visitor", "203.0.113.1")
        forwarded = [*request.headers.getall("X-Forwarded-For", []), visitor]
        headers = passed_on(request.headers) | {
            "Host": name,
            "CF-Connecting-IP": visitor,
            "X-Forwarded-For": ",".join(forwarded),
            "X-Forwarded-Proto": "https",
        }
        near = web.WebSocketResponse()
        if near.can_prepare(request).ok:
            async with http.ws_connect(request.path_qs, headers=headers) as far:
                await near.prepare(request)
                await asyncio.gather(carry(near, far), carry(far, near))
            return near
        body = await request.read()
        async with http.request(request.method, request.path_qs, headers=headers, data=body) as got:
            return web.Response(
                status=got.status, headers=passed_on(got.headers), body=await got.read()
            )

    loop = asyncio.get_running_loop()
    server = await loop.create_server(web.Server(proxy), "127.0.0.1", 0)
    forgotten = 'ERR Register tunnel error from server side error="Unauthorized: Tunnel not found"'
    loop.add_signal_handler(signal.SIGUSR1, say, forgotten)
    record(os.getpid(), server.sockets[0].getsockname()[1], f"https://{name}/")
    say("INF |  Your quick Tunnel has been created! Visit it at (it may take some time):  |")
    say(f"INF |  https://{name}          |")
    await server.serve_forever()


def record(*facts):
    with Path("tunnels").open("a") as tunnels:
        print(*facts, file=tunnels)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--config", required=True)
    parser.add_argument("--no-autoupdate", action="store_true", required=True)
    parser.add_argument("--url", required=True)
    asyncio.run(main(parser.parse_args().url))
