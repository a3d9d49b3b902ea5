"""`--share`: a Cloudflare quick tunnel, run by the host's own `cloudflared`."""

import asyncio
import logging
import os
import re
import shutil
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from subprocess import DEVNULL, PIPE

log = logging.getLogger(__name__)

ADDRESS_SECONDS = 30
RETRY_SECONDS = 0.5
_LONGEST_RETRY_SECONDS = 60
_GOODBYE_SECONDS = 1

# The address stands alone in a row of a box. The lines before it hold links to Cloudflare's terms
# and, after a failure, to api.trycloudflare.com.
_ADDRESS = re.compile(
    r"\| +(https?://[\w.:-]+)/? +\||(https://(?!api\.)[\w-]+\.trycloudflare\.com)"
)
# Cloudflare forgets the tunnel of a laptop that slept, and cloudflared goes on asking for it.
_FORGOTTEN = "Tunnel not found"
_HOW_TO_INSTALL = {
    "darwin": "brew install cloudflared",
    "win32": "winget install --id Cloudflare.cloudflared",
}


class TunnelError(Exception):
    """Its text is a sentence for the host."""


def find_cloudflared() -> str:
    if program := shutil.which("cloudflared"):
        return program
    how = _HOW_TO_INSTALL.get(sys.platform, "your system's package from https://pkg.cloudflare.com")
    raise TunnelError(f"--share needs cloudflared on the PATH. Install it with: {how}")


@asynccontextmanager
async def tunnel(
    program: str, origin: str, moved: Callable[[str | None], None]
) -> AsyncIterator[None]:
    """Keep a tunnel to `origin` open until the block ends. Raises if the first one fails.

    `moved` gets each new address, the first before the block begins, and None while there is none.
    """
    first = asyncio.get_running_loop().create_future()

    async def keep_open() -> None:
        pause = RETRY_SECONDS
        while True:
            try:
                async with _cloudflared(program, origin) as output:
                    moved(await _address_in(output))
                    if not first.done():
                        first.set_result(None)
                    opened = asyncio.get_running_loop().time()
                    await _until_it_ends(output)
                log.warning("The shared link has stopped working; asking for a new one")
                if asyncio.get_running_loop().time() - opened > _LONGEST_RETRY_SECONDS:
                    pause = RETRY_SECONDS
            except TunnelError as error:
                if not first.done():
                    return first.set_exception(error)
                log.warning("%s", error)
                moved(None)
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_RETRY_SECONDS)

    keeping = asyncio.create_task(keep_open())
    try:
        await first
        yield
    finally:
        keeping.cancel()
        await asyncio.wait([keeping])


@asynccontextmanager
async def _cloudflared(program: str, origin: str) -> AsyncIterator[asyncio.StreamReader]:
    # The rules in a host's own configuration would share their other services in place of this.
    flags = ("--config", os.devnull, "--no-autoupdate", "--url", origin)
    environment = os.environ | {"TUNNEL_LOGLEVEL": "info", "TUNNEL_GRACE_PERIOD": "0s"}
    try:
        process = await asyncio.create_subprocess_exec(
            program, "tunnel", *flags, stdin=DEVNULL, stdout=DEVNULL, stderr=PIPE, env=environment
        )
    except OSError as error:
        raise TunnelError(f"Cannot run {program}: {error.strerror}.") from None
    assert process.stderr is not None
    try:
        yield process.stderr
    finally:
        with suppress(ProcessLookupError):
            try:
                process.terminate()
                await asyncio.wait_for(process.wait(), _GOODBYE_SECONDS)
            except TimeoutError:
                pass
            finally:
                process.kill()


async def _lines(output: asyncio.StreamReader) -> AsyncIterator[str]:
    while not output.at_eof():
        # A line that is too long for the reader is dropped.
        with suppress(ValueError):
            if line := (await output.readline()).decode(errors="replace").strip():
                yield line


async def _address_in(output: asyncio.StreamReader) -> str:
    last_words = "nothing"
    with suppress(TimeoutError):
        async with asyncio.timeout(ADDRESS_SECONDS):
            async for last_words in _lines(output):
                if found := _ADDRESS.search(last_words):
                    return f"{found[1] or found[2]}/"
    raise TunnelError(f"cloudflared gave no address to share. It last said: {last_words[:300]}")


async def _until_it_ends(output: asyncio.StreamReader) -> None:
    """These lines are not passed on to the log, since they can name callers and their paths."""
    async for line in _lines(output):
        if _FORGOTTEN in line:
            return
