"""Running the host's own `cloudflared` as a quick tunnel, and understanding what it says."""

import asyncio
import os
import re
import shutil
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE

_GOODBYE_SECONDS = 2
_INSTALL_COMMANDS = {
    "darwin": "brew install cloudflared",
    "win32": "winget install --id Cloudflare.cloudflared",
}

# The address stands alone in a row of a box. The lines before it hold links to Cloudflare's terms
# and, after a failure, to api.trycloudflare.com. Any other message begins right after its level,
# so that a caller's path, which later fields can hold, is never taken for one.
_SIGNS = re.compile(
    r"\S+ [A-Z]{3} (?:"
    r"\| +(?P<address>https://[\w.-]+)/? +\|"
    r"|(?P<registered>Registered tunnel connection)"
    r"|(?P<unknown>(?:Register tunnel error|[Ff]ailed to serve).*Tunnel not found)"
    r"|(?P<no_quic>Failed to (?:dial a|create new) quic connection)"
    r"|(?P<lost>Retrying connection in|Connection terminated|Lost connection))"
    r"|.*(?P<refused>429 Too Many Requests|quick tunnel.* status 429)"
)


def find() -> str | None:
    return shutil.which("cloudflared")


def install_command() -> str:
    """Empty where the package must be downloaded."""
    return _INSTALL_COMMANDS.get(sys.platform, "")


def read_sign(line: str) -> tuple[str, str]:
    """The name of the group in `_SIGNS` that a line matches, and its text; or two blanks."""
    found = _SIGNS.match(line)
    return (found.lastgroup, found[found.lastgroup]) if found and found.lastgroup else ("", "")


@asynccontextmanager
async def running(program: str, origin: str, protocol: str) -> AsyncIterator[AsyncIterator[str]]:
    """Its lines, which must stay out of the log, since they can name callers and their paths."""
    # The rules in a host's own configuration would share their other services in place of this.
    flags = ("--config", os.devnull, "--no-autoupdate", "--protocol", protocol, "--url", origin)
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-I", Path(__file__).with_name("tether.py"), program, "tunnel", *flags),
        stdin=PIPE,
        stdout=DEVNULL,
        stderr=PIPE,
        env=os.environ | {"TUNNEL_LOGLEVEL": "info", "TUNNEL_GRACE_PERIOD": "0s"},
        # Otherwise Ctrl+C would end it before it has carried the server's goodbyes.
        start_new_session=True,
    )
    assert process.stdin is not None
    assert process.stderr is not None
    try:
        yield _lines(process.stderr)
    finally:
        process.stdin.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(process.wait(), _GOODBYE_SECONDS)


async def _lines(output: asyncio.StreamReader) -> AsyncIterator[str]:
    while not output.at_eof():
        # A line that is too long for the reader is dropped.
        with suppress(ValueError):
            if line := (await output.readline()).decode(errors="replace").strip():
                yield line
